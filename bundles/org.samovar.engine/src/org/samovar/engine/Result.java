package org.samovar.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What a job entry hands to the next.
 *
 * @param success decides which hops are followed
 * @param exitStatus that of the latest shell script
 * @param filesRetrieved what the latest FTP or SFTP entry fetched or deleted
 * @param log the last lines that the entry logged
 */
public record Result(
        boolean success,
        long errors,
        int exitStatus,
        List<Row> rows,
        ResultFiles files,
        Map<Lines, Long> lines,
        long filesRetrieved,
        int entryNumber,
        Supplier<String> log) {
    /** What a job starts with. */
    public static final Result EMPTY = new Result(false, 0, 0, List.of(), ResultFiles.NONE, Map.of(), 0, 0, () -> "");

    /** The counts that a result carries. */
    public enum Lines {
        INPUT,
        OUTPUT,
        READ,
        WRITTEN,
        UPDATED,
        REJECTED,
        DELETED
    }

    public Result withSuccess(boolean value) {
        return with(value, errors);
    }

    /** False, with an error. */
    public Result failed() {
        return with(false, 1);
    }

    public Result with(boolean newSuccess, long newErrors) {
        return new Result(newSuccess, newErrors, exitStatus, rows, files, lines, filesRetrieved, entryNumber, log);
    }

    public Result withExitStatus(int value) {
        return new Result(success, errors, value, rows, files, lines, filesRetrieved, entryNumber, log);
    }

    public Result withRows(List<Row> value) {
        return new Result(success, errors, exitStatus, value, files, lines, filesRetrieved, entryNumber, log);
    }

    public Result withFiles(ResultFiles value) {
        return new Result(success, errors, exitStatus, rows, value, lines, filesRetrieved, entryNumber, log);
    }

    public Result plus(ResultFile file) {
        return withFiles(files.plus(file));
    }

    public Result withLines(Map<Lines, Long> value) {
        return new Result(success, errors, exitStatus, rows, files, value, filesRetrieved, entryNumber, log);
    }

    public Result withLines(Lines kind, long count) {
        Map<Lines, Long> all = new HashMap<>(lines);
        all.put(kind, count);
        return withLines(all);
    }

    public Result withFilesRetrieved(long count) {
        return new Result(success, errors, exitStatus, rows, files, lines, count, entryNumber, log);
    }

    public Result withOrigin(int number, Supplier<String> text) {
        return new Result(success, errors, exitStatus, rows, files, lines, filesRetrieved, number, text);
    }

    public long lines(Lines kind) {
        return lines.getOrDefault(kind, 0L);
    }
}
