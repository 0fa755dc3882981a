package org.samovar.tests.steps;

import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.RowCursor;
import org.samovar.engine.step.RowWriter;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Refers;

/** Shows that a step of another bundle can pull from two inputs in its own loop, row by row. */
@Step(
        name = "Pair rows",
        category = Step.Category.JOIN,
        summary = "Puts the rows of two inputs side by side, with nulls where one has ended.")
public record PairRows(
        @Refers(Refers.To.INFO_STEP) String left,
        @Refers(Refers.To.INFO_STEP) String right) implements StepLogic {

    @Override
    public Plan bind(StepContext step) {
        int leftWidth = step.input(left).size();
        Schema both = step.input(left).plus(step.input(right).fields());
        // A cursor gives values, so a lazy field does not stay lazy.
        Schema output = new Schema(both.fields().stream().map(Field::parsed).toList());
        return Plan.pulling(output, (run, out) -> {
            RowCursor lefts = run.infoInput(left).rows();
            RowCursor rights = run.infoInput(right).rows();
            RowWriter pairs = out.rows();
            while (true) {
                Object[] pair = new Object[output.size()];
                boolean hasLeft = takeNext(lefts, pair, 0);
                boolean hasRight = takeNext(rights, pair, leftWidth);
                if (!hasLeft && !hasRight) {
                    return;
                }
                pairs.add(pair);
            }
        });
    }

    private static boolean takeNext(RowCursor input, Object[] pair, int position) {
        if (!input.next()) {
            return false;
        }
        Object[] values = input.values();
        System.arraycopy(values, 0, pair, position, values.length);
        return true;
    }
}
