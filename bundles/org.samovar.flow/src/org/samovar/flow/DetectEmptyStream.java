package org.samovar.flow;

import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;

@Step(
        name = "Detect empty stream",
        category = Step.Category.FLOW,
        summary = "Gives one row of nulls if it gets no rows, and otherwise none.")
public record DetectEmptyStream() implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        Schema output = step.input().parsed();
        return Plan.pulling(output, (run, out) -> {
            boolean empty = true;
            while (run.mainInput().next() != null) {
                empty = false;
            }
            if (empty) {
                out.rows().add(new Object[output.size()]);
            }
        });
    }
}
