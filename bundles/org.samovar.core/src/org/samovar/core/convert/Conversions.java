package org.samovar.core.convert;

import java.util.Locale;
import java.util.TimeZone;
import org.samovar.core.column.Converter;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Variables;

/**
 * Kettle's rules for turning values into other types and into text, under one run's locale, time zone and
 * {@code KETTLE_*} switches. Ask for a converter once, when a step is bound. Converters take parsed columns, never an
 * {@code UnparsedColumn}.
 */
public interface Conversions {
    /** The switches are read from the variables at once; later changes have no effect. */
    static Conversions of(Variables variables, Locale locale, TimeZone zone) {
        return new RunConversions(variables, locale, zone);
    }

    /** A field as a Kettle step makes a new one: with the length, precision and mask that its type starts with. */
    Field newField(String name, ValueType type);

    /** Converts to another type, by the format of {@code from} wherever text is parsed or printed. */
    Converter converter(Field from, ValueType to);

    /** Parses text into the field's type, by its mask, symbols and trim type. Empty text gives null as Kettle's does. */
    Converter parser(Field field);

    /** Prints the field's values by its mask and symbols. The result is a {@code BytesColumn} with the same nulls. */
    Converter printer(Field field);

    /** Whether a lazy field's text may be written as it was read, since the field's format has not changed. */
    boolean printsAsRead(Field field);

    /** Whether an empty string counts as null: true unless KETTLE_EMPTY_STRING_DIFFERS_FROM_NULL is set. */
    boolean emptyIsNull();

    Locale locale();

    TimeZone timeZone();

    /** Calendar arithmetic in the zone that a field's format names, or in the run's if the name is blank. */
    CivilTime timeIn(String zoneName);
}
