package org.samovar.text.input;

import java.util.stream.Collectors;
import org.samovar.core.column.Batch;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.StepRun;

/** Emits the good rows of a file. A bad one goes down the error hop, or else fails the run. */
final class StrictRows {
    private StrictRows() {}

    /** The batch has the file's rows and any fields added to them. */
    static void emit(FileRows rows, Batch batch, String errorCode, StepRun run, Output out) {
        run.countInput(batch.size());
        if (rows.problems().isEmpty()) {
            out.emit(batch);
            return;
        }
        if (!run.hasErrorHop()) {
            out.emit(batch.slice(0, rows.problems().firstKey()));
            throw rows.failure(rows.problems().firstKey());
        }
        Rejects rejects = new Rejects(errorCode);
        rows.problems().forEach((row, problems) -> {
            String fields = problems.stream().map(FileRows.Problem::field).collect(Collectors.joining(", "));
            String texts = problems.stream()
                    .map(problem -> rows.describe(row, problem))
                    .collect(Collectors.joining(", "));
            rejects.add(new Rejects.Reject(row, problems.size(), fields, texts, errorCode));
        });
        out.reject(batch, rejects);
        out.emit(rejects.removeFrom(batch));
    }
}
