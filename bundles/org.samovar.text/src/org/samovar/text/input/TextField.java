package org.samovar.text.input;

import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.convert.Texts;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Xml;

/** A field of Text file input. */
public record TextField(
        @Xml(".") InputField field,

        @Default("-1") @Help("Where the value starts in a fixed-width line, from 0.")
        int position,

        @Xml("nullif") @Label("Null if") String nullText,
        @Xml("ifnull") @Label("Default") String defaultText,

        @Help("An empty value takes that of the row before.")
        boolean repeat) {
    ColumnReader reader(Field bound, Conversions conversions) {
        boolean isText = bound.type() == ValueType.STRING;
        Converter parser =
                isText ? (text, _) -> Texts.trim((BytesColumn) text, field.trim()) : conversions.parser(bound);
        boolean emptyIsNull = conversions.emptyIsNull() || !isText;
        boolean plain = nullText.isEmpty() && defaultText.isEmpty();
        return (cells, column, _, errors) -> {
            BytesColumn text = cells.column(column, emptyIsNull);
            return parser.convert(plain ? emptyBlanks(text) : replaceMarks(text, emptyIsNull), errors);
        };
    }

    /** Changes the ranges in place, which nobody shares yet. */
    private static BytesColumn emptyBlanks(BytesColumn text) {
        byte[] data = text.data();
        int[] starts = text.starts();
        int[] ends = text.ends();
        for (int row = 0; row < text.size(); row++) {
            int at = starts[row];
            while (at < ends[row] && (data[at] == ' ' || data[at] == '\t')) {
                at++;
            }
            if (at == ends[row]) {
                ends[row] = starts[row];
            }
        }
        return text;
    }

    /** As in Kettle, a mark that only resembles the null text gives empty text, which is not repeated. */
    private BytesColumn replaceMarks(BytesColumn text, boolean emptyIsNull) {
        BytesBuilder replaced = new BytesBuilder(text.size(), (int) text.totalLength());
        for (int row = 0; row < text.size(); row++) {
            String value = text.isNull(row) ? "" : text.string(row);
            boolean absent = value.isEmpty() || value.equals(nullText);
            if (!absent && !isMark(value)) {
                replaced.addFrom(text, row);
            } else if (!defaultText.isEmpty()) {
                replaced.add(defaultText);
            } else {
                replaced.add(absent && emptyIsNull ? null : "");
            }
        }
        return replaced.build();
    }

    private boolean isMark(String value) {
        return value.regionMatches(true, 0, nullText, 0, nullText.length())
                && value.substring(nullText.length()).isBlank();
    }
}
