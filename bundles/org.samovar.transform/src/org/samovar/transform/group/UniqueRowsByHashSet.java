package org.samovar.transform.group;

import java.util.List;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.FieldName;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

/** Values are always compared, whatever Kettle's setting to store only their hash codes says. */
@Step(
        name = "Unique rows (HashSet)",
        category = Step.Category.TRANSFORM,
        summary = "Keeps the first row of each key, of rows that need not be sorted.")
@Stored("fields/field/name=field_name")
public record UniqueRowsByHashSet(
        @Xml("fields/field") @Help("With no keys, whole rows are compared.")
        List<FieldName> keys,

        @Label("Send duplicates to the error hop") boolean rejectDuplicateRow,
        @Expand @AppliesIf("rejectDuplicateRow") String errorDescription)
        implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        Keys compared = new Keys(step.input().unordered(), FieldName.orAll(keys, step.input()), step.conversions());
        String names = String.join(",", FieldName.names(keys));
        return Plan.partwise(
                        step.input(),
                        run -> new Firsts(step.input(), compared, run.workspace(), (rows, isFirst, out) -> {
                            Rejects rejects = new Rejects("UNRH001");
                            for (int row = 0; rejectDuplicateRow && step.hasErrorHop() && row < isFirst.length; row++) {
                                if (!isFirst[row]) {
                                    rejects.add(row, names, errorDescription);
                                }
                            }
                            out.reject(rows, rejects);
                            out.emit(rows.filter(isFirst, true));
                        }))
                .keepingOrder();
    }
}
