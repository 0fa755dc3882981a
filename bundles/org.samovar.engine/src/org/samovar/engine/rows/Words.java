package org.samovar.engine.rows;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.samovar.core.SamovarException;
import org.samovar.core.column.BytesColumn;

/** Reads and writes byte arrays several bytes at a time. The first byte is the most significant. */
public final class Words {
    /** The spare bytes at the end of a buffer that let whole words be read and written at its last value. */
    public static final int SLACK = 32;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

    private static final VarHandle NATIVE = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private Words() {}

    /** A buffer for this many bytes, and the slack. */
    public static byte[] buffer(long bytes) {
        if (bytes > Integer.MAX_VALUE - 2 * SLACK) {
            throw new SamovarException("A single batch of rows takes more than 2 GB.");
        }
        return new byte[(int) bytes + SLACK];
    }

    static long get(byte[] data, int at) {
        return (long) LONGS.get(data, at);
    }

    static void put(byte[] data, int at, long word) {
        LONGS.set(data, at, word);
    }

    static int getInt(byte[] data, int at) {
        return (int) INTS.get(data, at);
    }

    static void putInt(byte[] data, int at, int value) {
        INTS.set(data, at, value);
    }

    /** The first bytes of a range, which is not empty, filled up with zeros if it has fewer than eight. */
    public static long first(byte[] data, int at, int length) {
        return get(data, at) & (-1L << (64 - 8 * Math.min(length, 8)));
    }

    /** How many bytes are left of a word without its leading zero bytes. */
    static int significantBytes(long word) {
        return (71 - Long.numberOfLeadingZeros(word)) >>> 3;
    }

    /** Copies bytes and returns where they end. It may spoil the {@link #SLACK} bytes that follow them. */
    public static int append(byte[] source, int from, int length, byte[] target, int at) {
        if (length <= SLACK && from <= source.length - SLACK) {
            for (int i = 0; i < SLACK; i += Long.BYTES) {
                NATIVE.set(target, at + i, (long) NATIVE.get(source, from + i));
            }
        } else {
            System.arraycopy(source, from, target, at, length);
        }
        return at + length;
    }

    /** The values that lie one after another in a buffer, from its start. */
    public static BytesColumn packed(byte[] data, int[] ends) {
        int[] starts = new int[ends.length];
        if (ends.length > 0) {
            System.arraycopy(ends, 0, starts, 1, ends.length - 1);
        }
        return new BytesColumn(data, starts, ends, null, ends.length);
    }

    /** The bytes that a {@link #packed} column takes of its buffer. */
    static int packedLength(BytesColumn column) {
        return column.size() == 0 ? 0 : column.ends()[column.size() - 1];
    }
}
