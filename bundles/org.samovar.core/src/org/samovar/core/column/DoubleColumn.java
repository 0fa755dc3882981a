package org.samovar.core.column;

import org.samovar.core.value.ValueType;

/** Numbers. */
public final class DoubleColumn extends Column {
    private final double[] values;

    public DoubleColumn(double[] values, boolean[] nulls, int size) {
        super(size, nulls);
        this.values = values;
    }

    public double get(int row) {
        return values[row];
    }

    public double[] values() {
        return values;
    }

    @Override
    public DoubleColumn gather(int[] rows, int count) {
        double[] picked = new double[count];
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (row >= 0) {
                picked[i] = values[row];
            }
        }
        return new DoubleColumn(picked, gatherNulls(rows, count), count);
    }

    @Override
    public ValueType.Storage storage() {
        return ValueType.Storage.DOUBLES;
    }

    @Override
    long ownBytes() {
        return 9L * values.length;
    }
}
