package org.samovar.engine.step.common;

import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.ValueType;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** A field that a step makes from text typed into its settings. */
public record FieldDefinition(
        @Refers(Refers.To.NEW_FIELD) String name,
        @Initial("String") ValueType type,

        @Xml("format") @Help("How a date or number is written, such as yyyy-MM-dd or #,##0.00.")
        String mask,

        @Default("-1") int length,
        @Default("-1") int precision,
        @Xml("currency") String currencySymbol,
        @Xml("decimal") String decimalSymbol,
        @Xml("group") String groupingSymbol) {

    /** A field without a type holds text. */
    public Field field(Conversions conversions) {
        Field field = conversions.newField(name, type == ValueType.NONE ? ValueType.STRING : type);
        Format format = field.format().withMask(mask).withSymbols(decimalSymbol, groupingSymbol, currencySymbol);
        return field.withSize(length, precision).withFormat(format);
    }
}
