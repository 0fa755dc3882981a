package org.samovar.transform.group;

import java.util.Arrays;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.DoubleBuilder;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongBuilder;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.ObjectColumn;
import org.samovar.core.value.ValueType;

/** One value for each group, copied out of its batch. A cell is unset, null or filled. */
final class Cells {
    private static final byte NULL = 1;
    private static final byte FILLED = 2;
    private static final int OBJECT_BYTES = 24;

    private final boolean primitive;
    private final GroupWords words = new GroupWords(1);
    private byte[] states = {};
    private Object[] objects = {};
    private long objectBytes;

    Cells(ValueType.Storage storage) {
        primitive = isPrimitive(storage);
    }

    static boolean isPrimitive(ValueType.Storage storage) {
        return storage == ValueType.Storage.LONGS || storage == ValueType.Storage.DOUBLES;
    }

    void resize(int groups) {
        states = Arrays.copyOf(states, groups);
        if (primitive) {
            words.resize(groups);
        } else {
            objects = Arrays.copyOf(objects, groups);
        }
    }

    boolean isSet(int group) {
        return states[group] != 0;
    }

    boolean isNull(int group) {
        return states[group] == NULL;
    }

    void set(int group, Column column, int row) {
        states[group] = column.isNull(row) ? NULL : FILLED;
        if (column instanceof LongColumn longs) {
            words.set(group, 0, longs.get(row));
        } else if (column instanceof DoubleColumn doubles) {
            words.set(group, 0, Double.doubleToRawLongBits(doubles.get(row)));
        } else {
            Object value = column instanceof BytesColumn bytes ? bytes.bytes(row) : ((ObjectColumn) column).get(row);
            objectBytes += sizeOf(value) - sizeOf(objects[group]);
            objects[group] = value;
        }
    }

    /** Compares a value with a filled cell. Bytes compare unsigned, as keys do. */
    int compare(Column column, int row, int group) {
        if (column instanceof LongColumn longs) {
            return Long.compare(longs.get(row), words.get(group, 0));
        }
        if (column instanceof DoubleColumn doubles) {
            return Double.compare(doubles.get(row), Double.longBitsToDouble(words.get(group, 0)));
        }
        BytesColumn keys = (BytesColumn) column;
        byte[] key = (byte[]) objects[group];
        return Arrays.compareUnsigned(keys.data(), keys.starts()[row], keys.ends()[row], key, 0, key.length);
    }

    void appendTo(int group, ColumnBuilder out) {
        if (states[group] != FILLED) {
            out.addNull();
        } else if (out instanceof LongBuilder longs) {
            longs.add(words.get(group, 0));
        } else if (out instanceof DoubleBuilder doubles) {
            doubles.add(Double.longBitsToDouble(words.get(group, 0)));
        } else {
            out.addValue(objects[group]);
        }
    }

    long bytes() {
        return 9L * states.length + objectBytes;
    }

    private static long sizeOf(Object value) {
        return value == null ? 0 : OBJECT_BYTES + (value instanceof byte[] bytes ? bytes.length : OBJECT_BYTES);
    }
}
