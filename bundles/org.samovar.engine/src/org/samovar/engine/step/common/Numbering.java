package org.samovar.engine.step.common;

import org.samovar.core.column.LongColumn;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/** Numbers rows from 1. */
public final class Numbering {
    private long last;

    /** A field for a row number or another count, sized as Kettle sizes those. */
    public static Field field(String name, Conversions conversions) {
        return conversions.newField(name, ValueType.INTEGER).withSize(10, 0);
    }

    /** The numbers of the next rows. */
    public LongColumn next(int rows) {
        long[] numbers = new long[rows];
        for (int row = 0; row < rows; row++) {
            numbers[row] = last + row + 1;
        }
        last += rows;
        return new LongColumn(numbers, null, rows);
    }
}
