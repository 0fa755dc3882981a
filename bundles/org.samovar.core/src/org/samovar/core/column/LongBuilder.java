package org.samovar.core.column;

import java.util.Arrays;
import java.util.Date;

/** Builds a {@link LongColumn}. */
public final class LongBuilder extends ColumnBuilder {
    private long[] values;

    public LongBuilder(int capacity) {
        super(capacity);
        values = new long[capacity];
    }

    public void add(long value) {
        int row = nextRow();
        values[row] = value;
    }

    @Override
    public LongColumn build() {
        return new LongColumn(values, nulls(), size());
    }

    @Override
    void addPresent(Object value) {
        if (value instanceof Date date) {
            add(date.getTime());
        } else if (value instanceof Boolean flag) {
            add(flag ? 1 : 0);
        } else {
            add((Long) value);
        }
    }

    @Override
    void copyPresent(Column source, int row) {
        add(((LongColumn) source).get(row));
    }

    @Override
    void resize(int newCapacity) {
        values = Arrays.copyOf(values, newCapacity);
    }
}
