package org.samovar.script.java;

import java.util.List;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.ScriptStep;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.Xml;
import org.samovar.script.Computed;

@Step(
        name = "User defined Java expression",
        category = Step.Category.SCRIPTING,
        summary = "Adds fields that Java expressions compute from a row's fields.")
public record JavaExpressions(@Xml("formula") List<Computed> fields) implements ScriptStep {
    @Override
    public Plan bind(StepContext step) {
        return Computed.plan(
                step, fields, true, "UJE001", (code, rows, result) -> Expression.compile(code, rows, result, step));
    }
}
