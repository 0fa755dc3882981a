package org.samovar.engine.rows;

import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.ObjectColumn;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;

/**
 * Turns some fields of each row into one byte string, whose unsigned order and equality are those of Kettle's
 * comparison under each field's {@code Ordering}. No key is the beginning of a longer one. Threads may share it.
 */
public final class Keys {
    /** The whole key of a null, which sorts before every value. */
    static final byte NULL = 0;

    private final Schema fields;
    private final int[] columns;
    private final Conversions conversions;

    public Keys(Schema schema, int[] columns, Conversions conversions) {
        this.fields = schema.project(columns);
        this.columns = columns.clone();
        this.conversions = conversions;
    }

    /** Compares two keys, each from a result of {@link #encode}. */
    public static int compare(BytesColumn a, int aRow, BytesColumn b, int bRow) {
        return compare(a.data(), a.starts()[aRow], a.length(aRow), b.data(), b.starts()[bRow], b.length(bRow));
    }

    /** Compares two keys in buffers that have at least eight more bytes after them. */
    static int compare(byte[] a, int aFrom, int aLength, byte[] b, int bFrom, int bLength) {
        int length = Math.min(aLength, bLength);
        for (int at = 0; at < length; at += 8) {
            long x = Words.first(a, aFrom + at, length - at);
            long y = Words.first(b, bFrom + at, length - at);
            if (x != y) {
                return Long.compareUnsigned(x, y);
            }
        }
        return 0;
    }

    /** The keys lie one after another from the start of a buffer that has at least eight spare bytes at its end. */
    public BytesColumn encode(Batch batch) {
        BytesColumn[] parts = new BytesColumn[columns.length];
        for (int i = 0; i < parts.length; i++) {
            Field field = fields.field(i);
            parts[i] = ascending(field, batch.column(columns[i]));
            if (field.ordering().descending()) {
                invert(parts[i].data(), 0, Words.packedLength(parts[i]));
            }
        }
        return parts.length == 1 ? parts[0] : concatenate(parts, batch.size());
    }

    /** Reverses the order of keys. */
    static void invert(byte[] data, int from, int to) {
        for (int i = from; i < to; i++) {
            data[i] = (byte) ~data[i];
        }
    }

    private BytesColumn ascending(Field field, Column values) {
        return switch (field.type()) {
            case INTEGER, DATE, BOOLEAN -> NumberKeys.ofLongs((LongColumn) values);
            case NUMBER -> NumberKeys.ofDoubles((DoubleColumn) values);
            case STRING, NONE -> TextKeys.ofText((BytesColumn) values, field.ordering(), conversions);
            case BINARY -> TextKeys.ofBinary((BytesColumn) values);
            case BIG_NUMBER, TIMESTAMP, INTERNET_ADDRESS, SERIALIZABLE ->
                NumberKeys.ofObjects((ObjectColumn) values, field);
        };
    }

    private static BytesColumn concatenate(BytesColumn[] parts, int size) {
        long total = 0;
        for (BytesColumn part : parts) {
            total += Words.packedLength(part);
        }
        byte[] data = Words.buffer(total);
        int[] ends = new int[size];
        int at = 0;
        for (int row = 0; row < size; row++) {
            for (BytesColumn part : parts) {
                at = Words.append(part.data(), part.starts()[row], part.length(row), data, at);
            }
            ends[row] = at;
        }
        return Words.packed(data, ends);
    }
}
