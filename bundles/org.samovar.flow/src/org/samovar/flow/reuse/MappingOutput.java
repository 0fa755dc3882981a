package org.samovar.flow.reuse;

import org.samovar.engine.step.Embedding;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.WritesNames;

@Step(
        name = "Mapping output specification",
        category = Step.Category.REUSE,
        summary = "Hands rows back to the Mapping step that calls this transformation.")
public record MappingOutput() implements Embedding.Exit, WritesNames {
    @Override
    public Plan bind(StepContext step) {
        return Plan.perRow(step.input(), (batch, out) -> out.emit(batch));
    }
}
