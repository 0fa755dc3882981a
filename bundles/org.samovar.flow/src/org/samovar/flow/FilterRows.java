package org.samovar.flow;

import org.samovar.engine.condition.Condition;
import org.samovar.engine.condition.RowTest;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.TwoWays;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;

@Step(
        name = "Filter rows",
        category = Step.Category.FLOW,
        summary = "Keeps the rows that meet a condition, or sends them and the others to two steps.")
@Stored("compare/key/name=compare_name")
public record FilterRows(
        @Xml(".") TwoWays targets,

        @Xml("compare/condition") Condition condition,

        @Unsupported @Label("Comparison in the format of Kettle 1") @Xml("compare/key/name")
        String oldKey)
        implements StepLogic {

    @Override
    public Plan bind(StepContext step) {
        RowTest test = condition.bind(step.input(), step.conversions());
        return targets.plan(step, test::test);
    }
}
