package org.samovar.flow.result;

import java.util.List;
import org.samovar.core.column.BatchBuilder;
import org.samovar.engine.Row;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.WritesNames;

@Step(name = "Copy rows to result", category = Step.Category.JOB, summary = "Hands rows to the next job entries.")
public record RowsToResult() implements WritesNames {
    @Override
    public Plan bind(StepContext step) {
        return Plan.sequential(step.input(), run -> {
            run.addResultRows(List.of());
            // The rows outlive the run, so they must not keep the blocks of a large file alive.
            BatchBuilder copies = run.workspace().batchBuilder(step.input());
            return (batch, out) -> {
                copies.addRows(batch, 0, batch.size());
                run.addResultRows(Row.of(step.input(), copies.take()));
                out.emit(batch);
            };
        });
    }
}
