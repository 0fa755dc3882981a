package org.samovar.transform.group;

import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/** Reads the field that an aggregate is taken of, as one type. */
record Subject(int index, Field field, ValueType type, Converter converter, boolean emptyIsNull) {

    static Subject of(int index, Field field, ValueType type, Conversions conversions) {
        Converter converter = field.type() == type ? null : conversions.converter(field, type);
        return new Subject(
                index, field, type, converter, field.type() == ValueType.STRING && conversions.emptyIsNull());
    }

    Column values(Batch rows) {
        Column values = rows.column(index);
        return converter == null ? values : converter.convert(values);
    }

    /** Whether a value of this field, parsed or not, counts as null. */
    boolean isMissing(Column column, int row) {
        return column.isNull(row) || emptyIsNull && column instanceof BytesColumn text && text.length(row) == 0;
    }
}
