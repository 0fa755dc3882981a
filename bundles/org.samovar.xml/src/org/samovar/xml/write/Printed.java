package org.samovar.xml.write;

import org.samovar.core.value.Field;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** A field that is written as XML, and how its values are printed. */
public record Printed(
        @Xml("name") @Refers(Refers.To.INPUT_FIELD) String field,

        @Help("Blank for the field's name.") @IfBlank("field")
        String element,

        @Xml("format") String mask,
        @Xml("currency") String currencySymbol,
        @Xml("decimal") String decimalSymbol,
        @Xml("group") String groupingSymbol) {
    String xmlName() {
        return element.isEmpty() ? field : element;
    }

    /** The field with this format, in which a blank mask is replaced by the given one. */
    Field format(Field source, String usualMask) {
        return source.parsed()
                .withFormat(source.format()
                        .withMask(mask.isEmpty() ? usualMask : mask)
                        .withSymbols(decimalSymbol, groupingSymbol, currencySymbol)
                        .withPadded(false));
    }
}
