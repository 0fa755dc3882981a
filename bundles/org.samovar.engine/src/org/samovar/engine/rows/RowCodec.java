package org.samovar.engine.rows;

import java.util.Arrays;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.ObjectColumn;
import org.samovar.core.column.UnparsedColumn;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;

/**
 * Turns each row of a batch into one byte string, and back. Lazy fields stay unparsed. Threads may share it.
 *
 * <p>A value starts with a byte that is 0 for null, and otherwise one more than the number of bytes that follow.
 */
public final class RowCodec {
    /** In place of the first byte, says that the length follows in four bytes. */
    private static final int LONG_VALUE = 255;

    private final Schema schema;
    private final Converter[] lazyParsers;

    public RowCodec(Schema schema, Conversions conversions) {
        this.schema = schema;
        lazyParsers = new Converter[schema.size()];
        for (int i = 0; i < lazyParsers.length; i++) {
            Field field = schema.field(i);
            lazyParsers[i] = field.isLazy() ? conversions.parser(field.unparsed()) : null;
        }
    }

    /** The rows lie one after another from the start of a buffer that has at least eight spare bytes at its end. */
    public BytesColumn encode(Batch batch) {
        Column[] columns = new Column[schema.size()];
        long room = 0;
        for (int i = 0; i < columns.length; i++) {
            columns[i] = longsOrBytes(batch.stored(i), schema.field(i));
            room += columns[i] instanceof BytesColumn bytes ? roomFor(bytes) : 9L * batch.size();
        }
        byte[] data = Words.buffer(room);
        int[] ends = new int[batch.size()];
        int at = 0;
        for (int row = 0; row < ends.length; row++) {
            at = putRow(columns, row, data, at);
            ends[row] = at;
        }
        return Words.packed(data, ends);
    }

    /** The rows may lie anywhere in a buffer with eight spare bytes at its end. The batch's text stays in it. */
    public Batch decode(BytesColumn rows) {
        return decode(rows.data(), Arrays.copyOf(rows.starts(), rows.size()));
    }

    /** Uses up the array of the rows' starts. */
    Batch decode(byte[] data, int[] positions) {
        Column[] columns = new Column[schema.size()];
        for (int i = 0; i < columns.length; i++) {
            Field field = schema.field(i);
            columns[i] = switch (field.storage()) {
                case LONGS -> readLongs(data, positions);
                case DOUBLES -> doublesOf(readLongs(data, positions));
                case OBJECTS -> ObjectBytes.decode(readBytes(data, positions), field);
                case BYTES -> readBytes(data, positions);
            };
            if (field.isLazy()) {
                columns[i] = new UnparsedColumn((BytesColumn) columns[i], lazyParsers[i]);
            }
        }
        return Batch.of(positions.length, columns);
    }

    private static Column longsOrBytes(Column stored, Field field) {
        if (stored instanceof UnparsedColumn unparsed) {
            return unparsed.text();
        }
        if (stored instanceof ObjectColumn objects) {
            return ObjectBytes.encode(objects, field);
        }
        return stored instanceof DoubleColumn doubles ? bitsOf(doubles) : stored;
    }

    private static long roomFor(BytesColumn values) {
        long length = values.totalLength();
        return length + values.size() + 4 * (length / (LONG_VALUE - 1));
    }

    private static int putRow(Column[] columns, int row, byte[] data, int start) {
        int at = start;
        for (Column column : columns) {
            if (column.isNull(row)) {
                data[at++] = 0;
            } else if (column instanceof BytesColumn bytes) {
                at = putBytes(bytes.data(), bytes.starts()[row], bytes.length(row), data, at);
            } else {
                at = putLong(((LongColumn) column).get(row), data, at);
            }
        }
        return at;
    }

    private static int putBytes(byte[] source, int from, int length, byte[] data, int at) {
        if (length + 1 < LONG_VALUE) {
            data[at] = (byte) (length + 1);
            return Words.append(source, from, length, data, at + 1);
        }
        data[at] = (byte) LONG_VALUE;
        Words.putInt(data, at + 1, length);
        return Words.append(source, from, length, data, at + 5);
    }

    /** As many bytes as the number and its sign need. */
    private static int putLong(long value, byte[] data, int at) {
        int length = Words.significantBytes((value ^ value >> 63) << 1 | 1);
        data[at] = (byte) (length + 1);
        Words.put(data, at + 1, value << (64 - 8 * length));
        return at + 1 + length;
    }

    private static LongColumn readLongs(byte[] data, int[] positions) {
        long[] values = new long[positions.length];
        boolean[] nulls = null;
        for (int row = 0; row < positions.length; row++) {
            int at = positions[row];
            int head = data[at];
            if (head == 0) {
                nulls = withNull(nulls, row, positions.length);
                positions[row] = at + 1;
            } else {
                values[row] = Words.get(data, at + 1) >> (72 - 8 * head);
                positions[row] = at + head;
            }
        }
        return new LongColumn(values, nulls, positions.length);
    }

    private static BytesColumn readBytes(byte[] data, int[] positions) {
        int[] starts = new int[positions.length];
        boolean[] nulls = null;
        for (int row = 0; row < positions.length; row++) {
            int start = positions[row] + 1;
            int length = (data[start - 1] & 0xFF) - 1;
            if (length < 0) {
                nulls = withNull(nulls, row, positions.length);
                length = 0;
            } else if (length + 1 == LONG_VALUE) {
                length = Words.getInt(data, start);
                start += 4;
            }
            starts[row] = start;
            positions[row] = start + length;
        }
        return new BytesColumn(data, starts, positions.clone(), nulls, positions.length);
    }

    private static boolean[] withNull(boolean[] nulls, int row, int size) {
        boolean[] flags = nulls == null ? new boolean[size] : nulls;
        flags[row] = true;
        return flags;
    }

    private static LongColumn bitsOf(DoubleColumn doubles) {
        long[] bits = new long[doubles.size()];
        for (int row = 0; row < bits.length; row++) {
            bits[row] = Double.doubleToRawLongBits(doubles.get(row));
        }
        return new LongColumn(bits, doubles.nulls(), bits.length);
    }

    private static DoubleColumn doublesOf(LongColumn bits) {
        double[] values = new double[bits.size()];
        for (int row = 0; row < values.length; row++) {
            values[row] = Double.longBitsToDouble(bits.get(row));
        }
        return new DoubleColumn(values, bits.nulls(), values.length);
    }
}
