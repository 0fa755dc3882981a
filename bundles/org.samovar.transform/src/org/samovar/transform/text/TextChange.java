package org.samovar.transform.text;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowErrors;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.StepContext;

/** Changes one text field, in place or into a new one. */
record TextChange(int source, Converter text, Edit edit, boolean inPlace) {
    /** It is given the batch for other fields that it needs. */
    @FunctionalInterface
    interface Edit {
        BytesColumn apply(BytesColumn values, Batch rows, RowErrors errors);
    }

    static TextChange of(StepContext step, String field, String newField, Edit edit) {
        int index = step.input().indexOf(field);
        return new TextChange(index, textOf(step, index), edit, newField.isEmpty());
    }

    /** Gives the values of a field that must be a String. */
    static Converter textOf(StepContext step, int index) {
        Field source = step.input().field(index).parsed();
        if (source.type() != ValueType.STRING) {
            throw new SamovarException(
                    "The field '" + source.name() + "' is of type " + source.type() + ", but must be a String.");
        }
        return step.conversions().converter(source, ValueType.STRING);
    }

    /** The layout once this change is made. */
    Schema applyTo(Schema schema, String newField, int newLength) {
        return inPlace
                ? schema.parsed(new int[] {source})
                : schema.plus(Field.of(newField, ValueType.STRING).withSize(newLength, -1));
    }

    /** With {@code chained}, a change sees what those before it made of its field. */
    static Plan plan(Schema output, List<TextChange> changes, boolean chained, String errorCode) {
        return Plan.perRow(output, (batch, out) -> {
            Rejects rejects = new Rejects(errorCode);
            Batch result = batch;
            for (TextChange change : changes) {
                Batch seen = chained ? result : batch;
                BytesColumn values = change.edit.apply(
                        (BytesColumn) change.text.convert(seen.column(change.source, rejects)), seen, rejects);
                result = change.inPlace ? result.with(change.source, values) : result.plus(values);
            }
            out.emit(batch, result, rejects);
        });
    }
}
