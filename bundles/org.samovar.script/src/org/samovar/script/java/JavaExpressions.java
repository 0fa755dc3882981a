package org.samovar.script.java;

import java.util.List;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Scripted;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Xml;
import org.samovar.script.Computed;

@Step(
        name = "User defined Java expression",
        category = Step.Category.SCRIPTING,
        summary = "Adds fields that Java expressions compute from a row's fields.")
public record JavaExpressions(@Xml("formula") List<Computed> fields) implements StepLogic, Scripted {
    @Override
    public Plan bind(StepContext step) {
        return Computed.plan(
                step,
                fields,
                true,
                "UJE001",
                (code, rows, result) -> Expression.compile(code, rows, result, step.libraries()));
    }

    @Override
    public Schema readable(Schema input, int position) {
        return Computed.readable(input, fields, position, true);
    }

    @Override
    public void check(Draft draft) {
        draft.input()
                .ifPresent(input -> Expression.compile(
                        draft.code(),
                        readable(input, draft.position()),
                        Field.of("", ValueType.STRING),
                        draft.libraries()));
    }
}
