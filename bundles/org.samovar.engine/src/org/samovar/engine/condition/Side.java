package org.samovar.engine.condition;

import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.Columns;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;

/** One side of a relation: the field at an index, or else a constant, which is held as a column of one row. */
record Side(Field field, int index, Column constant) {
    static Side field(Schema schema, String name) {
        int index = schema.indexOf(name);
        return new Side(schema.field(index).parsed(), index, null);
    }

    static Side constant(Field field, Column value) {
        return new Side(field, -1, value);
    }

    boolean isConstant() {
        return constant != null;
    }

    Column values(Batch batch) {
        return isConstant() ? constant : batch.column(index);
    }

    /** Row {@code r} of a batch is at {@code r * stride()} in the {@link #values}. */
    int stride() {
        return isConstant() ? 0 : 1;
    }

    /** For each of the {@link #values}, whether Kettle counts it as null, as it usually does an empty string. */
    boolean[] nulls(Batch batch, Conversions conversions) {
        return Columns.missing(values(batch), field.type() == ValueType.STRING && conversions.emptyIsNull());
    }
}
