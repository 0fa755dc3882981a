package org.samovar.script.java;

import org.samovar.core.column.LongColumn;
import org.samovar.core.column.RowErrors;
import org.samovar.core.column.RowException;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Scripted;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.TwoWays;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;
import org.samovar.script.Computed;

@Step(
        name = "Java filter",
        category = Step.Category.SCRIPTING,
        summary = "Keeps the rows for which a Java expression is true, or sends them and the others to two steps.")
public record JavaFilter(
        @Xml(".") TwoWays targets,
        @Expand @Initial("true") @Shown(Shown.As.JAVA) String condition) implements StepLogic, Scripted {
    @Override
    public Plan bind(StepContext step) {
        Computed.Evaluator test =
                Expression.compile(condition, step.input(), Field.of("condition", ValueType.BOOLEAN), step.libraries());
        return targets.plan(step, batch -> {
            LongColumn results = (LongColumn) test.evaluate(batch, RowErrors.FAIL);
            boolean[] flags = new boolean[batch.size()];
            for (int row = 0; row < flags.length; row++) {
                if (results.isNull(row)) {
                    throw new RowException(row, "", "The condition is null, not true or false.");
                }
                flags[row] = results.get(row) != 0;
            }
            return flags;
        });
    }

    @Override
    public void check(Draft draft) {
        draft.input()
                .ifPresent(input ->
                        Expression.compile(draft.code(), input, Field.of("", ValueType.BOOLEAN), draft.libraries()));
    }
}
