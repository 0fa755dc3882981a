package org.samovar.transform.fields;

import java.util.List;
import org.samovar.core.column.Column;
import org.samovar.core.column.Columns;
import org.samovar.core.column.RowErrors;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.common.Literals;

/**
 * A value that was typed to stand in a field.
 *
 * @param value a column of one row, which is null if there is a problem
 * @param problem why the text does not fit the field; blank if it does. As in Kettle, that matters only to a row that needs it.
 */
record Replacement(int index, String field, Column value, String problem) {
    /** A blank mask is the field's own. */
    static Replacement of(
            Schema schema, int index, String text, String mask, boolean emptyString, Conversions conversions) {
        Field field = schema.field(index).parsed();
        if (emptyString || text.isEmpty()) {
            return new Replacement(
                    index,
                    field.name(),
                    Column.constant(field.type(), emptyString && field.type() == ValueType.STRING ? "" : null, 1),
                    "");
        }
        StringBuilder problem = new StringBuilder();
        Column value = Literals.parser(mask.isEmpty() ? field : field.withMask(mask), conversions)
                .convert(Column.of(ValueType.STRING, text), (_, _, why) -> problem.append(why));
        return new Replacement(index, field.name(), value, problem.toString());
    }

    /** Puts it into the flagged rows. */
    Column putInto(Column values, boolean[] flags, RowErrors errors) {
        boolean any = false;
        for (int row = 0; row < values.size(); row++) {
            any |= flags[row];
            if (flags[row] && !problem.isEmpty()) {
                errors.add(row, field, problem);
            }
        }
        return any ? Columns.replace(values, flags, value) : values;
    }

    /** The schema in which the replaced fields are no longer lazy. */
    static Schema parsing(Schema schema, List<Replacement> replacements) {
        return schema.parsed(replacements.stream().mapToInt(Replacement::index).toArray());
    }
}
