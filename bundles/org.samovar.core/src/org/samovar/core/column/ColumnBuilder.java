package org.samovar.core.column;

import java.util.Arrays;
import org.samovar.core.value.ValueType;

/** Collects a column value by value. It grows as needed, and is not used again after {@link #build}. */
public abstract sealed class ColumnBuilder permits LongBuilder, DoubleBuilder, BytesBuilder, ObjectBuilder {
    private boolean[] nulls;
    private int capacity;
    private int size;

    ColumnBuilder(int capacity) {
        this.capacity = capacity;
    }

    public static ColumnBuilder of(ValueType type, int capacity) {
        return of(type.storage(), capacity);
    }

    public static ColumnBuilder of(ValueType.Storage storage, int capacity) {
        return switch (storage) {
            case LONGS -> new LongBuilder(capacity);
            case DOUBLES -> new DoubleBuilder(capacity);
            case BYTES -> new BytesBuilder(capacity, 8 * capacity);
            case OBJECTS -> new ObjectBuilder(capacity);
        };
    }

    public final int size() {
        return size;
    }

    public final void addNull() {
        int row = nextRow();
        if (nulls == null) {
            nulls = new boolean[capacity];
        }
        nulls[row] = true;
    }

    /** Adds null, or a value of the class that the column's {@link ValueType} names. */
    public final void addValue(Object value) {
        if (value == null) {
            addNull();
        } else {
            addPresent(value);
        }
    }

    /** Copies a value, or a null, from a column of the same kind. */
    public final void addFrom(Column source, int row) {
        if (source.isNull(row)) {
            addNull();
        } else {
            copyPresent(source, row);
        }
    }

    public abstract Column build();

    abstract void addPresent(Object value);

    abstract void copyPresent(Column source, int row);

    abstract void resize(int newCapacity);

    final boolean[] nulls() {
        return nulls;
    }

    /** Makes room for a value and returns its position. Call it before reading an array, which it may replace. */
    final int nextRow() {
        if (size == capacity) {
            grow();
        }
        return size++;
    }

    private void grow() {
        capacity = Math.max(8, 2 * capacity);
        nulls = nulls == null ? null : Arrays.copyOf(nulls, capacity);
        resize(capacity);
    }
}
