package org.samovar.core.column;

import org.samovar.core.value.ValueType;

/** Big numbers, timestamps and the other types that no primitive holds. The array holds null at a null. */
public final class ObjectColumn extends Column {
    private static final int TYPICAL_VALUE_BYTES = 56;

    private final Object[] values;

    public ObjectColumn(Object[] values, int size) {
        super(size, nullsOf(values, size));
        this.values = values;
    }

    private static boolean[] nullsOf(Object[] values, int size) {
        boolean[] nulls = null;
        for (int row = 0; row < size; row++) {
            if (values[row] == null) {
                nulls = nulls == null ? new boolean[size] : nulls;
                nulls[row] = true;
            }
        }
        return nulls;
    }

    public Object get(int row) {
        return values[row];
    }

    @Override
    public ObjectColumn gather(int[] rows, int count) {
        Object[] picked = new Object[count];
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (row >= 0) {
                picked[i] = values[row];
            }
        }
        return new ObjectColumn(picked, count);
    }

    @Override
    public ValueType.Storage storage() {
        return ValueType.Storage.OBJECTS;
    }

    @Override
    long ownBytes() {
        return (long) TYPICAL_VALUE_BYTES * values.length;
    }
}
