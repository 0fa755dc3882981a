package org.samovar.transform.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Xml;

@Step(
        name = "String operations",
        category = Step.Category.TRANSFORM,
        summary = "Trims, pads, escapes or strips text and changes its case, in place or in a new field.")
public record StringOperations(@Xml("fields/field") List<FieldOperations> fields) implements StepLogic {
    private static final int NEW_FIELD_LENGTH = 100;

    /** Each entry works on its field as it came in, whatever the entries before it did. */
    private record Change(int source, Converter text, List<UnaryOperator<BytesColumn>> operations, boolean inPlace) {
        Batch apply(Batch input, Batch output, Rejects rejects) {
            BytesColumn values = (BytesColumn) text.convert(input.column(source, rejects));
            for (UnaryOperator<BytesColumn> operation : operations) {
                values = operation.apply(values);
            }
            return inPlace ? output.with(source, values) : output.plus(values);
        }
    }

    @Override
    public Plan bind(StepContext step) {
        Conversions conversions = step.conversions();
        Schema output = step.input();
        List<Change> changes = new ArrayList<>();
        for (FieldOperations entry : fields) {
            int index = step.input().indexOf(entry.field());
            Field source = step.input().field(index).parsed();
            if (source.type() != ValueType.STRING) {
                throw new SamovarException(
                        "The field '" + source.name() + "' is of type " + source.type() + ", but must be a String.");
            }
            boolean inPlace = entry.newField().isEmpty();
            changes.add(new Change(
                    index,
                    conversions.converter(source, ValueType.STRING),
                    entry.operations(conversions.locale()),
                    inPlace));
            output = inPlace
                    ? output.with(index, entry.widen(output.field(index).parsed()))
                    : output.plus(conversions
                            .newField(entry.newField(), ValueType.STRING)
                            .withSize(NEW_FIELD_LENGTH, -1));
        }
        return Plan.perRow(output, (batch, out) -> {
            Rejects rejects = new Rejects("StringOperations001");
            Batch result = batch;
            for (Change change : changes) {
                result = change.apply(batch, result, rejects);
            }
            if (!rejects.isEmpty()) {
                out.reject(batch, rejects);
            }
            out.emit(rejects.removeFrom(result));
        });
    }
}
