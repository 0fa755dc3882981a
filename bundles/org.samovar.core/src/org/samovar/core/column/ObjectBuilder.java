package org.samovar.core.column;

import java.util.Arrays;

/** Builds an {@link ObjectColumn}. */
public final class ObjectBuilder extends ColumnBuilder {
    private Object[] values;

    public ObjectBuilder(int capacity) {
        super(capacity);
        values = new Object[capacity];
    }

    @Override
    public ObjectColumn build() {
        return new ObjectColumn(values, size());
    }

    @Override
    void addPresent(Object value) {
        int row = nextRow();
        values[row] = value;
    }

    @Override
    void copyPresent(Column source, int row) {
        addPresent(((ObjectColumn) source).get(row));
    }

    @Override
    void resize(int newCapacity) {
        values = Arrays.copyOf(values, newCapacity);
    }
}
