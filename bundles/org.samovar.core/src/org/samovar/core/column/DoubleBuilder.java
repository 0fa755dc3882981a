package org.samovar.core.column;

import java.util.Arrays;

/** Builds a {@link DoubleColumn}. */
public final class DoubleBuilder extends ColumnBuilder {
    private double[] values;

    public DoubleBuilder(int capacity) {
        super(capacity);
        values = new double[capacity];
    }

    public void add(double value) {
        int row = nextRow();
        values[row] = value;
    }

    @Override
    public DoubleColumn build() {
        return new DoubleColumn(values, nulls(), size());
    }

    @Override
    void addPresent(Object value) {
        add((Double) value);
    }

    @Override
    void copyPresent(Column source, int row) {
        add(((DoubleColumn) source).get(row));
    }

    @Override
    void resize(int newCapacity) {
        values = Arrays.copyOf(values, newCapacity);
    }
}
