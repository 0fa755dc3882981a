package org.samovar.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.ResultFiles;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.RowArguments;
import org.samovar.engine.entry.Tally;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Convert file between Windows and Unix",
        category = Entry.Category.FILES,
        summary = "Changes the line ends of files in place.")
public record DosToUnix(
        @Xml("fields/field") @AppliesIf("!fromRows") @Label("Files")
        List<Source> sources,

        boolean includeSubfolders,

        @Xml("arg_from_previous") @Label("Take the list from the result rows")
        boolean fromRows,

        @Lenient @Label("Succeed on") Condition successCondition,

        @Xml("nr_errors_less_than") @Default("10") @Lenient @AppliesIf("!successCondition=NO_ERRORS")
        long limit,

        @Xml("resultfilenames") @Lenient @Label("Add to the result")
        Listed listed)
        implements EntryLogic {
    /** A file, or a folder and a wildcard for the addresses of the files in it. */
    public record Source(
            @Xml("source_filefolder") @Expand @Refers(Refers.To.FILE) @Label("File or folder")
            String name,

            @Expand String wildcard,
            @Xml("ConversionType") @Lenient Direction direction) {}

    /** Which line ends a file gets. */
    public enum Direction {
        @Spelling("guess")
        THE_OPPOSITE,
        @Spelling("dostounix")
        UNIX,
        @Spelling("unixtodos")
        DOS
    }

    /** In the order of {@link Tally.Condition}, with this entry's spellings. */
    public enum Condition {
        @Spelling("success_if_no_errors")
        NO_ERRORS,
        @Spelling("success_when_at_least")
        AT_LEAST_SO_MANY_FILES,
        @Spelling("success_if_error_files_less")
        FEWER_ERRORS_THAN
    }

    /** Which files the result lists. */
    public enum Listed {
        @Spelling("nothing")
        NONE,
        @Spelling("all_filenames")
        ALL,
        @Spelling("only_processed_filenames")
        CONVERTED,
        @Spelling("only_error_filenames")
        FAILED
    }

    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        Tally tally = new Tally(Tally.Condition.valueOf(successCondition.name()), limit, run);
        List<ResultFile> files = new ArrayList<>();
        for (Source source : fromRows ? RowArguments.of(previous, run, DosToUnix::source) : sources) {
            tally.attempt(() -> {
                for (Location file : FileSelection.byNameOrAddress(
                        run.files(), source.name(), source.wildcard(), includeSubfolders)) {
                    tally.attempt(() -> {
                        Listed outcome = Listed.FAILED;
                        try {
                            convert(file, source.direction(), run);
                            tally.countSuccess();
                            outcome = Listed.CONVERTED;
                        } finally {
                            if (listed == Listed.ALL || listed == outcome) {
                                files.add(run.resultFile(file));
                            }
                        }
                    });
                }
            });
        }
        return tally.judge(previous.withFiles(previous.files().plus(ResultFiles.of(files))), Result.Lines.WRITTEN);
    }

    private static Source source(IntFunction<String> row) {
        Direction direction = switch (row.apply(2).toLowerCase(Locale.ROOT)) {
            case "dostounix" -> Direction.UNIX;
            case "unixtodos" -> Direction.DOS;
            default -> Direction.THE_OPPOSITE;
        };
        return new Source(row.apply(0), row.apply(1), direction);
    }

    private static void convert(Location file, Direction direction, EntryRun run) throws IOException {
        boolean toDos = direction == Direction.DOS || direction == Direction.THE_OPPOSITE && !startsWithDosLine(file);
        run.changes().write(file, false, false, target -> {
            try (InputStream in = file.read()) {
                copyLines(in, target, toDos, file);
            }
        });
    }

    private static boolean startsWithDosLine(Location file) throws IOException {
        try (InputStream in = new BufferedInputStream(file.read())) {
            int previous = -1;
            for (int unit = in.read(); unit >= 0 && unit != '\n'; unit = in.read()) {
                previous = unit;
            }
            return previous == '\r';
        }
    }

    private static void copyLines(InputStream in, OutputStream out, boolean toDos, Location file) throws IOException {
        byte[] read = new byte[1 << 16];
        byte[] written = new byte[2 * read.length + 1];
        boolean afterReturn = false;
        for (int count = in.read(read); count >= 0; count = in.read(read)) {
            int length = 0;
            for (int i = 0; i < count; i++) {
                if (read[i] == 0) {
                    throw new IOException(
                            file + " holds zero bytes, as binary and UTF-16 files do, and would be damaged.");
                }
                if (read[i] == '\n' ? toDos : afterReturn) {
                    written[length++] = '\r';
                }
                afterReturn = read[i] == '\r';
                if (!afterReturn) {
                    written[length++] = read[i];
                }
            }
            out.write(written, 0, length);
        }
        if (afterReturn) {
            out.write('\r');
        }
    }
}
