package org.samovar.transform;

import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Ordering;
import org.samovar.core.value.ValueType;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

/** A line on the meta-data tab of {@link SelectValues}. What is blank, None or -2 stays as it was. */
public record FieldChange(
        @Refers(value = Refers.To.INPUT_FIELD, afterRenames = true)
        String name,

        @Refers(value = Refers.To.NEW_FIELD, renames = "name")
        String rename,

        ValueType type,
        @Default("-2") int length,
        @Default("-2") int precision,
        @Xml("conversion_mask") String mask,

        @Xml("date_format_lenient") @Spelling({"true", "false"})
        boolean lenientDates,

        @Xml("date_format_locale") String dateLocale,
        @Xml("date_format_timezone") String dateZone,

        @Xml("lenient_string_to_number") @Spelling({"true", "false"})
        boolean lenientNumbers,

        String encoding,
        String decimalSymbol,
        String groupingSymbol,
        String currencySymbol,
        @Label("Storage") Storage storageType) {

    private static final int UNCHANGED = -2;

    /** NORMAL parses a lazy field. In Kettle the others only relabel a field, so they change no value here. */
    public enum Storage {
        @Spelling("")
        UNCHANGED,
        @Spelling("normal")
        NORMAL,
        @Spelling("binary-string")
        BINARY_STRING,
        @Spelling("indexed")
        INDEXED
    }

    static Field alter(Field field, String rename, int length, int precision) {
        return field.withName(rename.isEmpty() ? field.name() : rename)
                .withSize(
                        length == UNCHANGED ? field.length() : length,
                        precision == UNCHANGED ? field.precision() : precision);
    }

    /** The field as it leaves the step. With {@code typeDefaults}, a new type inherits nothing from the old. */
    Field apply(Field field, Conversions conversions, boolean typeDefaults) {
        Field changed = storageType == Storage.NORMAL ? field.parsed() : field;
        if (type != ValueType.NONE && type != field.type()) {
            changed = typeDefaults ? conversions.newField(field.name(), type) : retype(field);
        }
        return reformat(alter(changed, rename, length, precision));
    }

    /** The field with this line's format, by which it is also converted. Leniency, locale and zone are always set. */
    Field reformat(Field field) {
        Format format = field.format();
        Format.Symbols symbols = format.symbols();
        return field.withFormat(format.withMask(either(mask, format.mask()))
                .withDates(new Format.Dates(lenientDates, dateLocale, dateZone))
                .withLenientNumbers(lenientNumbers)
                .withEncoding(either(encoding, format.encoding()))
                .withSymbols(
                        either(decimalSymbol, symbols.decimal()),
                        either(groupingSymbol, symbols.grouping()),
                        either(currencySymbol, symbols.currency())));
    }

    private Field retype(Field field) {
        ValueType old = field.type();
        int inheritedPrecision = switch (old) {
            case INTEGER, BINARY -> 0;
            case STRING, BOOLEAN -> -1;
            default -> field.precision();
        };
        Format format = field.format().withPadded(false);
        format = format.withSymbols(format.symbols().decimal(), format.symbols().grouping(), "");
        if (old.isNumeric() && type.isTemporal() || old.isTemporal() && type.isNumeric()) {
            // Kettle keeps the mask, and later prints the mask itself in place of a date.
            format = format.withMask("");
        }
        Ordering ordering = field.ordering();
        return field.withType(type)
                .withSize(field.length(), inheritedPrecision)
                .withFormat(format)
                .withOrdering(new Ordering(false, ordering.ignoreCase(), ordering.collatorStrength()));
    }

    private static String either(String setting, String current) {
        return setting.isEmpty() ? current : setting;
    }
}
