package org.samovar.flow.reuse;

import java.util.List;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Injector",
        category = Step.Category.REUSE,
        summary = "Takes the rows that an application or a calling step feeds in.")
@Stored("fields/field/*=field_*")
public record Injector(@Xml("fields/field") List<ExpectedField> fields) implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        Plan plan = Plan.perRow(
                step.hasInput() ? step.input() : ExpectedField.schema(fields, step.conversions()),
                (batch, out) -> out.emit(batch));
        return step.hasInput() ? plan : plan.tentative();
    }
}
