package org.samovar.flow;

import org.samovar.core.column.Batch;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;

/** Kettle's cache size, folder, prefix and compression change no result, and are not read. */
@Step(
        name = "Blocking step",
        category = Step.Category.FLOW,
        summary = "Waits for all its rows, and then passes on the last or all of them.")
public record BlockingStep(boolean passAllRows) implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        return Plan.sequential(step.input(), run -> new Operator.Sequential() {
            private final RowBuffer held = new RowBuffer(run.workspace(), step.input());

            @Override
            public void process(Batch batch, Output out) {
                if (!passAllRows) {
                    held.clear();
                }
                held.add(passAllRows ? batch : batch.slice(batch.size() - 1, batch.size()));
            }

            @Override
            public void finish(Source out) {
                for (Batch batch = held.poll(); batch != null; batch = held.poll()) {
                    out.emit(batch);
                }
            }
        });
    }
}
