package org.samovar.engine.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.ResultFiles;
import org.samovar.engine.Row;
import org.samovar.engine.RunResult;
import org.samovar.engine.run.Assignments;

/** What a run's steps leave for each other and for its result. */
final class RunLedger {
    private final Map<String, Object> shared = new HashMap<>();
    private final Assignments assignments;
    private ResultFiles files = ResultFiles.NONE;
    /** Null unless a step has set the result's rows, if only to none. */
    private List<Row> rows;

    RunLedger() {
        this(new Assignments());
    }

    private RunLedger(Assignments assignments) {
        this.assignments = assignments;
    }

    /** Of what an embedded transformation leaves, only the variables reach the run's result. */
    RunLedger forChild() {
        return new RunLedger(assignments);
    }

    synchronized <T> T shared(String key, Class<T> type, Supplier<T> create) {
        return type.cast(shared.computeIfAbsent(key, _ -> create.get()));
    }

    synchronized void add(ResultFile file) {
        files = files.plus(file);
    }

    synchronized void add(List<Row> more) {
        rows = rows == null ? new ArrayList<>() : rows;
        rows.addAll(more);
    }

    void add(RunResult.Assignment assignment) {
        assignments.add(assignment);
    }

    /** The result that the run was handed, with the rows and files of its own. */
    synchronized Result addTo(Result previous) {
        return previous.withFiles(previous.files().plus(files))
                .withRows(rows == null ? previous.rows() : Collections.unmodifiableList(rows));
    }

    List<RunResult.Assignment> assignments() {
        return assignments.list();
    }
}
