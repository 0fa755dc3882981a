package org.samovar.core.column;

import java.util.Date;
import org.samovar.core.value.ValueType;

/**
 * The values of one field in a batch. Columns are shared between batches and threads: nobody writes to their arrays,
 * which may be longer than the column. What an array holds at a null is undefined, apart from what a subclass says.
 */
public abstract sealed class Column permits LongColumn, DoubleColumn, BytesColumn, ObjectColumn, UnparsedColumn {
    private final int size;
    private final boolean[] nulls;

    Column(int size, boolean[] nulls) {
        this.size = size;
        this.nulls = nulls;
    }

    /** A column of single values, of the classes that {@link ValueType} names. */
    public static Column of(ValueType type, Object... values) {
        ColumnBuilder builder = ColumnBuilder.of(type, values.length);
        for (Object value : values) {
            builder.addValue(value);
        }
        return builder.build();
    }

    /** A column that repeats one value, which may be null. */
    public static Column constant(ValueType type, Object value, int size) {
        return of(type, value).gather(new int[size], size);
    }

    public final int size() {
        return size;
    }

    public final boolean isNull(int row) {
        return nulls != null && nulls[row];
    }

    /** True for each null row; null itself if no row is. A result with the same nulls can share it. */
    public final boolean[] nulls() {
        return nulls;
    }

    /** One value as an object of the class that its type names: for messages, scripts and other row-wise work. */
    public final Object value(int row, ValueType type) {
        if (isNull(row)) {
            return null;
        }
        return switch (type) {
            case INTEGER -> ((LongColumn) this).get(row);
            case DATE -> new Date(((LongColumn) this).get(row));
            case BOOLEAN -> ((LongColumn) this).get(row) != 0;
            case NUMBER -> ((DoubleColumn) this).get(row);
            case BINARY -> ((BytesColumn) this).bytes(row);
            case STRING, NONE -> ((BytesColumn) this).string(row);
            case BIG_NUMBER, TIMESTAMP, INTERNET_ADDRESS, SERIALIZABLE -> ((ObjectColumn) this).get(row);
        };
    }

    /** The first {@code count} of the given rows, in that order. A negative row gives a null. */
    public abstract Column gather(int[] rows, int count);

    public abstract ValueType.Storage storage();

    /** Roughly the heap that this column keeps alive, without a text buffer that it may share with others. */
    abstract long ownBytes();

    final boolean[] gatherNulls(int[] rows, int count) {
        if (nulls == null && !hasNegative(rows, count)) {
            return null;
        }
        boolean[] picked = new boolean[count];
        for (int i = 0; i < count; i++) {
            picked[i] = rows[i] < 0 || isNull(rows[i]);
        }
        return picked;
    }

    private static boolean hasNegative(int[] rows, int count) {
        int bits = 0;
        for (int i = 0; i < count; i++) {
            bits |= rows[i];
        }
        return bits < 0;
    }
}
