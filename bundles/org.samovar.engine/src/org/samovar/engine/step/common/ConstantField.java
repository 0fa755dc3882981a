package org.samovar.engine.step.common;

import org.samovar.core.SetupException;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Xml;

/** A field with the same value in every row. */
public record ConstantField(
        @Xml(".") FieldDefinition definition,
        @Xml("nullif") String value,
        @Help("An empty string rather than null.") boolean setEmptyString) {
    /** The value as a column of one row, read by the first of these fields' formats that fits it. */
    public Column read(Conversions conversions, Field... readings) {
        ValueType type = readings[0].type();
        if (definition.type() == ValueType.NONE && value.isEmpty() && !setEmptyString) {
            throw new SetupException("The field '" + definition.name() + "' has neither a type nor a value.");
        }
        if (setEmptyString || value.isEmpty()) {
            return Column.constant(type, setEmptyString && type == ValueType.STRING ? "" : null, 1);
        }
        return Literals.parse(value, conversions, readings);
    }
}
