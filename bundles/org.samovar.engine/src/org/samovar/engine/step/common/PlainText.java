package org.samovar.engine.step.common;

import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/**
 * The text by which Kettle matches a value against what a user typed, which it calls the compatible string. Integers,
 * numbers and dates have one spelling each, whatever their mask.
 */
public final class PlainText {
    public static final String DATE_MASK = "yyyy/MM/dd HH:mm:ss.SSS";

    private PlainText() {}

    /** The converter gives a {@code BytesColumn}. */
    public static Converter of(Field field, Conversions conversions) {
        return switch (field.type()) {
            case INTEGER, NUMBER -> (values, _) -> digits(values);
            case DATE ->
                conversions.printer(Field.of(field.name(), ValueType.DATE).withMask(DATE_MASK));
            default -> conversions.converter(field, ValueType.STRING);
        };
    }

    private static BytesColumn digits(Column values) {
        BytesBuilder texts = new BytesBuilder(values.size(), 8 * values.size());
        StringBuilder digits = new StringBuilder();
        for (int row = 0; row < values.size(); row++) {
            digits.setLength(0);
            if (values.isNull(row)) {
                texts.addNull();
            } else if (values instanceof LongColumn integers) {
                addAscii(digits.append(integers.get(row)), texts);
            } else {
                addAscii(digits.append(((DoubleColumn) values).get(row)), texts);
            }
        }
        return texts.build();
    }

    private static void addAscii(StringBuilder ascii, BytesBuilder texts) {
        byte[] data = texts.reserve(ascii.length());
        int at = texts.position();
        for (int i = 0; i < ascii.length(); i++) {
            data[at++] = (byte) ascii.charAt(i);
        }
        texts.endValue(at);
    }
}
