package org.samovar.engine.rows;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.time.Instant;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.ObjectColumn;
import org.samovar.core.column.RowException;
import org.samovar.core.value.Field;

/** The ascending {@link Keys} of one field whose values compare as numbers. */
final class NumberKeys {
    private static final int MAX_LONG_BYTES = 9;

    private NumberKeys() {}

    static BytesColumn ofLongs(LongColumn column) {
        long[] values = column.values();
        byte[] data = Words.buffer((long) MAX_LONG_BYTES * column.size());
        int[] ends = new int[column.size()];
        int at = 0;
        for (int row = 0; row < ends.length; row++) {
            if (column.isNull(row)) {
                data[at++] = Keys.NULL;
            } else {
                at = putLong(values[row], data, at);
            }
            ends[row] = at;
        }
        return Words.packed(data, ends);
    }

    /** In the order of {@link Double#compare}. A null is eight zeros, which is below negative infinity. */
    static BytesColumn ofDoubles(DoubleColumn column) {
        double[] values = column.values();
        byte[] data = Words.buffer(8L * column.size());
        int[] ends = new int[column.size()];
        for (int row = 0; row < ends.length; row++) {
            long bits = Double.doubleToLongBits(values[row]);
            Words.put(data, 8 * row, column.isNull(row) ? 0 : bits ^ (bits >> 63 | Long.MIN_VALUE));
            ends[row] = 8 * row + 8;
        }
        return Words.packed(data, ends);
    }

    static BytesColumn ofObjects(ObjectColumn column, Field field) {
        BytesBuilder keys = new BytesBuilder(column.size(), 16 * column.size());
        for (int row = 0; row < column.size(); row++) {
            if (column.isNull(row)) {
                keys.reserve(1)[keys.position()] = Keys.NULL;
                keys.endValue(keys.position() + 1);
                continue;
            }
            Object value = column.get(row);
            switch (field.type()) {
                case BIG_NUMBER -> addDecimal((BigDecimal) value, keys);
                case TIMESTAMP -> addInstant((Instant) value, keys);
                case INTERNET_ADDRESS ->
                    addDecimal(new BigDecimal(new BigInteger(1, ((InetAddress) value).getAddress())), keys);
                default ->
                    throw new RowException(
                            row, field.name(), "Values of type " + field.type() + " cannot be compared.");
            }
        }
        keys.reserve(Words.SLACK);
        return keys.build();
    }

    /** A byte for the sign and the length, then only the bytes that matter, so that small numbers give short keys. */
    static int putLong(long value, byte[] data, int at) {
        long sign = value >> 63;
        int length = Words.significantBytes(value ^ sign);
        data[at] = (byte) ((0x80 + length) ^ sign);
        Words.put(data, at + 1, value << (64 - 8 * length));
        return at + 1 + length;
    }

    private static void addInstant(Instant value, BytesBuilder keys) {
        byte[] data = keys.reserve(2 * MAX_LONG_BYTES);
        keys.endValue(putLong(value.getNano(), data, putLong(value.getEpochSecond(), data, keys.position())));
    }

    /** The sign, the magnitude, and the digits without trailing zeros, so that 1.50 equals 1.5. */
    private static void addDecimal(BigDecimal value, BytesBuilder keys) {
        String digits = value.unscaledValue().abs().toString();
        int count = digits.length();
        while (count > 0 && digits.charAt(count - 1) == '0') {
            count--;
        }
        byte[] data = keys.reserve(2 + MAX_LONG_BYTES + count);
        int start = keys.position();
        data[start] = (byte) (2 + value.signum());
        int at = putLong(count == 0 ? 0 : (long) digits.length() - value.scale(), data, start + 1);
        for (int i = 0; i < count; i++) {
            data[at++] = (byte) digits.charAt(i);
        }
        data[at++] = 0;
        if (value.signum() < 0) {
            Keys.invert(data, start + 1, at);
        }
        keys.endValue(at);
    }
}
