package org.samovar.engine.step.common;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Refers;

/** Where a filter sends its rows. */
public record TwoWays(
        @Refers(Refers.To.TARGET_STEP) @Help("With no targets, the rows that meet the condition go to all hops.")
        String sendTrueTo,

        @Refers(Refers.To.TARGET_STEP) @Help("Without one, the other rows are dropped.")
        String sendFalseTo) {
    public Plan plan(StepContext step, Function<Batch, boolean[]> test) {
        // Kettle overlooks the name of a step that was deleted.
        List<String> targets = new ArrayList<>();
        for (String target : List.of(sendTrueTo, sendFalseTo)) {
            if (step.hasStep(target) && !targets.contains(target)) {
                targets.add(target);
            }
        }
        if (targets.isEmpty()) {
            return Plan.perRow(step.input(), (batch, out) -> out.emit(batch.filter(test.apply(batch), true)));
        }
        for (String target : targets) {
            if (!step.hasHopTo(target)) {
                return Plan.perRow(step.input(), (_, _) -> {
                    throw new SamovarException("Rows are to go to '" + target + "', but no enabled hop leads there.");
                });
            }
        }
        int whenTrue = targets.indexOf(sendTrueTo);
        int whenFalse = targets.indexOf(sendFalseTo);
        return Plan.perRow(step.input(), (batch, out) -> {
            boolean[] flags = test.apply(batch);
            int[] choices = new int[flags.length];
            for (int row = 0; row < choices.length; row++) {
                choices[row] = flags[row] ? whenTrue : whenFalse;
            }
            out.route(batch, choices, targets);
        });
    }
}
