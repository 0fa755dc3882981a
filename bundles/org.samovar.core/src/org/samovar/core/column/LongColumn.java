package org.samovar.core.column;

import org.samovar.core.value.ValueType;

/** Integers, dates and booleans. */
public final class LongColumn extends Column {
    private final long[] values;

    public LongColumn(long[] values, boolean[] nulls, int size) {
        super(size, nulls);
        this.values = values;
    }

    public long get(int row) {
        return values[row];
    }

    public long[] values() {
        return values;
    }

    @Override
    public LongColumn gather(int[] rows, int count) {
        long[] picked = new long[count];
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (row >= 0) {
                picked[i] = values[row];
            }
        }
        return new LongColumn(picked, gatherNulls(rows, count), count);
    }

    @Override
    public ValueType.Storage storage() {
        return ValueType.Storage.LONGS;
    }

    @Override
    long ownBytes() {
        return 9L * values.length;
    }
}
