package org.samovar.transform.fields;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Set field value",
        category = Step.Category.TRANSFORM,
        summary = "Gives fields the values of other fields, in the order of a list.")
@Stored({"fields/field/name=field_name", "fields/field/replaceby=replace_by"})
public record SetValueField(@Xml("fields/field") List<Copy> fields) implements StepLogic {
    public record Copy(
            @Xml("name") @Expand @Refers(value = Refers.To.INPUT_FIELD, overwritten = true)
            String field,

            @Xml("replaceby") @Expand @Refers(Refers.To.INPUT_FIELD)
            String takeFrom) {}

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int[] targets = input.indexesOf(fields.stream().map(Copy::field).toList());
        int[] sources = input.indexesOf(fields.stream().map(Copy::takeFrom).toList());
        for (int i = 0; i < targets.length; i++) {
            Field target = input.field(targets[i]);
            Field source = input.field(sources[i]);
            if (target.type() != source.type()) {
                throw new SamovarException("The " + target.type() + " field '" + target.name()
                        + "' cannot take the values of the " + source.type() + " field '" + source.name() + "'.");
            }
        }
        return Plan.perRow(input.parsed(targets), (batch, out) -> {
            Batch result = batch;
            for (int i = 0; i < targets.length; i++) {
                result = result.with(targets[i], result.column(sources[i]));
            }
            out.emit(result);
        });
    }
}
