package org.samovar.transform.fields;

import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Columns;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Set field value to a constant",
        category = Step.Category.TRANSFORM,
        summary = "Gives fields the same value in every row.")
@Stored({"fields/field/*=replace_*", "fields/field/name=field_name", "fields/field/set_empty_string=set_empty_string"})
public record SetValueConstant(
        @Xml("usevar") @Label("Replace variables in the values")
        boolean replaceVariables,

        @Xml("fields/field") List<FieldValue> fields)
        implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        List<Replacement> replacements = fields.stream()
                .map(each -> each.bind(
                        step, text -> replaceVariables ? step.variables().expand(text) : text))
                .toList();
        return Plan.perRow(Replacement.parsing(step.input(), replacements), (batch, out) -> {
            Rejects rejects = new Rejects("SVC001");
            Batch result = batch;
            for (Replacement each : replacements) {
                for (int row = 0; !each.problem().isEmpty() && row < batch.size(); row++) {
                    rejects.add(row, each.field(), each.problem());
                }
                result = result.with(each.index(), Columns.repeat(each.value(), batch.size()));
            }
            out.emit(batch, result, rejects);
        });
    }
}
