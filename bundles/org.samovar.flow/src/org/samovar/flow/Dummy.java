package org.samovar.flow;

import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;

@Step(name = "Dummy (do nothing)", category = Step.Category.FLOW, summary = "Passes its rows on unchanged.")
public record Dummy() implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        return Plan.perRow(step.input(), (batch, out) -> out.emit(batch));
    }
}
