package org.samovar.text.input.parse;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches bytes eight at a time. Every buffer therefore has {@link #SLACK} bytes of room behind its content. */
final class Bytes {
    static final int SLACK = 16;
    static final long HIGH_BITS = 0x8080808080808080L;

    private static final long LOW_BITS = 0x0101010101010101L;
    private static final long ABOVE_RETURN = LOW_BITS * ('\r' + 1);
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Bytes() {}

    static long word(byte[] data, int at) {
        return (long) WORDS.get(data, at);
    }

    /** A word that holds the byte eight times. */
    static long pattern(byte value) {
        return LOW_BITS * (value & 0xFF);
    }

    /** The first position of a byte, or {@code to}. */
    static int indexOf(byte[] data, int from, int to, byte value) {
        long pattern = pattern(value);
        for (int at = from; at < to; at += 8) {
            long hits = zeros(word(data, at) ^ pattern) & HIGH_BITS;
            if (hits != 0) {
                return Math.min(to, at + first(hits));
            }
        }
        return to;
    }

    /**
     * The next byte that is one of two {@link #pattern}s or a control character up to CR. A line end must follow
     * somewhere, which saves a test for the buffer's end.
     */
    static int nextStop(byte[] data, int from, long one, long other) {
        int at = from;
        long hits = stops(word(data, at), one, other);
        while (hits == 0) {
            at += 8;
            hits = stops(word(data, at), one, other);
        }
        return at + first(hits);
    }

    /** The first position of a byte that is not ASCII, or {@code to}. */
    static int asciiEnd(byte[] data, int from, int to) {
        for (int at = from; at < to; at += 8) {
            long hits = word(data, at) & HIGH_BITS;
            if (hits != 0) {
                return Math.min(to, at + first(hits));
            }
        }
        return to;
    }

    /** An empty token is nowhere. */
    static boolean startsWith(byte[] data, int at, byte[] token) {
        int matched = 0;
        while (matched < token.length && data[at + matched] == token[matched]) {
            matched++;
        }
        return matched == token.length && matched > 0;
    }

    private static long stops(long word, long one, long other) {
        return (zeros(word ^ one) | zeros(word ^ other) | ((word - ABOVE_RETURN) & ~word)) & HIGH_BITS;
    }

    /** Sets the high bit of the first zero byte, and of none before it. */
    private static long zeros(long word) {
        return (word - LOW_BITS) & ~word;
    }

    private static int first(long hits) {
        return Long.numberOfTrailingZeros(hits) >>> 3;
    }
}
