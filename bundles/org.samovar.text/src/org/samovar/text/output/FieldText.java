package org.samovar.text.output;

import java.nio.charset.StandardCharsets;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.UnparsedColumn;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.JavaText;

/** The text that a file gets for one field, before any enclosure. */
final class FieldText {
    private final Field field;
    private final int index;
    private final boolean asRead;
    private final Converter printer;
    private final byte[] nullText;
    private final boolean emptyIsNull;

    FieldText(Field field, int index, String nullText, boolean fastDump, StepContext step) {
        this.field = field;
        this.index = index;
        Conversions conversions = step.conversions();
        boolean sized = field.type() == ValueType.STRING && field.length() >= 0 && !fastDump;
        asRead = field.isLazy() && (fastDump || !sized && conversions.printsAsRead(field));
        printer = fastDump ? JavaText.printer(field, step) : printer(field, conversions);
        String blank = sized && field.format().padded() ? " ".repeat(field.length()) : "";
        this.nullText = (nullText.isEmpty() ? blank : nullText).getBytes(StandardCharsets.UTF_8);
        emptyIsNull = field.type() == ValueType.STRING && conversions.emptyIsNull();
    }

    Field field() {
        return field;
    }

    BytesColumn of(Batch batch) {
        Column text = asRead ? ((UnparsedColumn) batch.stored(index)).text() : printer.convert(batch.column(index));
        return nullText.length == 0 ? (BytesColumn) text : withNullText((BytesColumn) text, batch.column(index));
    }

    /** Text is always padded or cut to its length, and no other type ever is. */
    private static Converter printer(Field field, Conversions conversions) {
        boolean text = field.type() == ValueType.STRING;
        if (text && field.length() == 0) {
            return (values, _) -> Column.constant(ValueType.STRING, "", values.size());
        }
        if (field.type() == ValueType.BINARY) {
            return (values, _) -> values;
        }
        return conversions.printer(field.withFormat(field.format().withPadded(text)));
    }

    private BytesColumn withNullText(BytesColumn text, Column values) {
        if (values.nulls() == null && !emptyIsNull) {
            return text;
        }
        BytesBuilder result = new BytesBuilder(text.size(), (int) Math.min(1 << 20, text.totalLength() + 1024));
        for (int row = 0; row < text.size(); row++) {
            if (values.isNull(row) || emptyIsNull && ((BytesColumn) values).length(row) == 0) {
                result.add(nullText, 0, nullText.length);
            } else {
                result.addFrom(text, row);
            }
        }
        return result.build();
    }
}
