package org.samovar.text.input;

import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Trim;
import org.samovar.engine.step.common.FieldDefinition;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Xml;

/** A field that is read from a text file. */
public record InputField(
        @Xml(".") FieldDefinition definition,

        @Xml("trim_type") @Lenient @Help("Which side loses its blanks.")
        Trim trim) {
    Field field(Conversions conversions, String encoding, boolean lazy) {
        Field field = definition.field(conversions);
        field = field.withFormat(field.format().withTrim(trim).withEncoding(encoding));
        return lazy ? field.lazy() : field;
    }
}
