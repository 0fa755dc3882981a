package org.samovar.flow;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.engine.condition.Condition;
import org.samovar.engine.condition.RowTest;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;

@Step(
        name = "Filter rows",
        category = Step.Category.FLOW,
        summary = "Keeps the rows that meet a condition, or sends them and the others to two steps.")
@Stored("compare/key/name=compare_name")
public record FilterRows(
        @Refers(Refers.To.TARGET_STEP) @Help("With no targets, the rows that meet the condition go to all hops.")
        String sendTrueTo,

        @Refers(Refers.To.TARGET_STEP) @Help("Without one, the other rows are dropped.")
        String sendFalseTo,

        @Xml("compare/condition") Condition condition,

        @Unsupported @Label("Comparison in the format of Kettle 1") @Xml("compare/key/name")
        String oldKey)
        implements StepLogic {

    @Override
    public Plan bind(StepContext step) {
        RowTest test = condition.bind(step.input(), step.conversions());
        // Kettle overlooks the name of a step that was deleted.
        List<String> targets = new ArrayList<>();
        for (String target : List.of(sendTrueTo, sendFalseTo)) {
            if (step.hasStep(target) && !targets.contains(target)) {
                targets.add(target);
            }
        }
        if (targets.isEmpty()) {
            return Plan.perRow(step.input(), (batch, out) -> out.emit(batch.filter(test.test(batch), true)));
        }
        for (String target : targets) {
            if (!step.hasHopTo(target)) {
                return Plan.perRow(step.input(), (batch, out) -> {
                    throw new SamovarException("Rows are to go to '" + target + "', but no enabled hop leads there.");
                });
            }
        }
        int whenTrue = targets.indexOf(sendTrueTo);
        int whenFalse = targets.indexOf(sendFalseTo);
        return Plan.perRow(step.input(), (batch, out) -> {
            boolean[] flags = test.test(batch);
            int[] choices = new int[flags.length];
            for (int row = 0; row < choices.length; row++) {
                choices[row] = flags[row] ? whenTrue : whenFalse;
            }
            out.route(batch, choices, targets);
        });
    }
}
