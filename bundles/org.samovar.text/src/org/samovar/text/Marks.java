package org.samovar.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Finds the bytes that can mean something in delimited text: the separator, the enclosure, and control characters up to
 * CR. It takes eight bytes at a time and never branches on one, since values end where no processor can predict.
 */
public final class Marks {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7F * EACH_BYTE;
    private static final long TO_HIGH_BIT_ABOVE_RETURN = (0x7F - '\r') * EACH_BYTE;
    /** Multiplying by this gathers the high bit of each byte in the top byte. */
    private static final long GATHER = 0x0002040810204081L;

    private final long separators;
    private final long enclosures;

    private Marks(byte separator, byte enclosure) {
        separators = separator * EACH_BYTE;
        enclosures = enclosure * EACH_BYTE;
    }

    /** Null unless the separator is one ASCII character, and the enclosure is one or none. */
    public static Marks of(byte[] separator, byte[] enclosure) {
        return separator.length == 1 && enclosure.length <= 1
                ? new Marks(separator[0], enclosure.length == 0 ? separator[0] : enclosure[0])
                : null;
    }

    /** A bit for each of 64 bytes, the lowest for the first. Bytes past the array's end are no marks. */
    public long among64(byte[] data, int from) {
        if (from > data.length - Long.SIZE) {
            int left = data.length - from;
            return among64(Arrays.copyOfRange(data, from, from + Long.SIZE), 0) & (1L << left) - 1;
        }
        long bits = 0;
        for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
            bits |= flags(data, from + i) * GATHER >>> 56 << i;
        }
        return bits;
    }

    /** How many of the first bytes are marks. */
    public int count(byte[] data, int length) {
        int count = 0;
        int at = 0;
        for (; at <= length - Long.BYTES; at += Long.BYTES) {
            count += Long.bitCount(flags(data, at));
        }
        return count + Long.bitCount(among64(data, at) & (1L << length - at) - 1);
    }

    /** The high bit of each byte that is a mark. No sum carries into the next byte. */
    private long flags(byte[] data, int at) {
        long word = (long) WORDS.get(data, at);
        long low = word & LOW_BITS;
        long others = (low ^ separators) + LOW_BITS & (low ^ enclosures) + LOW_BITS & low + TO_HIGH_BIT_ABOVE_RETURN;
        return ~(others | word | LOW_BITS);
    }
}
