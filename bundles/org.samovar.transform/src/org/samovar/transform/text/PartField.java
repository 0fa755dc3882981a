package org.samovar.transform.text;

import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Columns;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.convert.Texts;
import org.samovar.core.value.Field;
import org.samovar.core.value.Trim;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.common.FieldDefinition;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Xml;

/** A field that is made from a part of a text. */
public record PartField(
        @Xml(".") FieldDefinition definition,
        @Xml("nullif") @Label("Null if") String nullText,
        @Xml("ifnull") @Label("Default") String defaultText,
        @Xml("trimtype") @Lenient Trim trim) {
    Field field(Conversions conversions) {
        Field field = definition.field(conversions);
        return field.withFormat(field.format().withTrim(trim));
    }

    Converter reader(Conversions conversions) {
        Converter parser = conversions.parser(field(conversions));
        Column fallback = Column.of(ValueType.STRING, new Object[] {defaultText.isEmpty() ? null : defaultText});
        return (values, errors) -> {
            BytesColumn text = (BytesColumn) values;
            BytesColumn bare = nullText.isEmpty() ? Texts.trim(text, Trim.RIGHT) : text;
            boolean[] absent = new boolean[text.size()];
            boolean any = false;
            for (int row = 0; row < absent.length; row++) {
                absent[row] = bare.length(row) == 0
                        ? text.length(row) > 0 || !defaultText.isEmpty()
                        : !nullText.isEmpty() && isNullText(text.string(row));
                any |= absent[row];
            }
            return parser.convert(any ? Columns.replace(text, absent, fallback) : text, errors);
        };
    }

    private boolean isNullText(String value) {
        return value.regionMatches(true, 0, nullText, 0, nullText.length())
                && value.substring(nullText.length()).isBlank();
    }
}
