package org.samovar.engine.step.common;

import org.samovar.core.SetupException;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/** Reads values that are typed into a step's settings. */
public final class Literals {
    private Literals() {}

    /**
     * The text as a column of one row, read by the first of these fields' formats that fits it.
     *
     * @throws SetupException if none does, with the complaint of the first
     */
    public static Column parse(String text, Conversions conversions, Field... readings) {
        Column column = Column.of(ValueType.STRING, text);
        RowException first = null;
        for (Field reading : readings) {
            try {
                return parser(reading, conversions).convert(column);
            } catch (RowException e) {
                first = first == null ? e : first;
            }
        }
        throw new SetupException("A constant cannot be read. " + first.getMessage(), first);
    }

    /** Like {@link Conversions#parser}, except that a string stays exactly as it was typed. */
    public static Converter parser(Field field, Conversions conversions) {
        return field.type() == ValueType.STRING ? (text, _) -> text : conversions.parser(field);
    }
}
