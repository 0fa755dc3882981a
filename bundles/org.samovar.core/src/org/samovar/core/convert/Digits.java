package org.samovar.core.convert;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Runs of ASCII digits of a known length. */
final class Digits {
    /** What a pair with another character reads as: so low that a year built from two pairs is negative too. */
    private static final int NO_PAIR = -100_000;

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x80 * EACH_BYTE;
    private static final long ZEROS = '0' * EACH_BYTE;

    /** Numbers below this have digits that fit in a word. */
    static final int WORD_LIMIT = 100_000_000;

    private Digits() {}

    /** Whether {@link #word} can take the text. Working on a word needs no loop, whose end the processor would mispredict. */
    static boolean fitsWord(int from, int to) {
        return to > from && to - from <= Long.BYTES && to >= Long.BYTES;
    }

    /** A byte for each character, less '0'. The last is the highest, and zeros stand before the first. */
    static long word(byte[] data, int from, int to) {
        return ((long) WORDS.get(data, to - Long.BYTES) ^ ZEROS) & -1L << Long.SIZE - Byte.SIZE * (to - from);
    }

    /** The high bit of each byte that is no digit. */
    static long others(long word) {
        return ((word & ~HIGH_BITS) + (0x80 - 10) * EACH_BYTE | word) & HIGH_BITS;
    }

    /** The number in a word of only digits. */
    static long value(long word) {
        long pairs = word * 10 + (word >>> 8) & 0x00FF00FF00FF00FFL;
        long fours = pairs * 100 + (pairs >>> 16) & 0x0000FFFF0000FFFFL;
        return fours * 10_000 + (fours >>> 32) & 0xFFFFFFFFL;
    }

    /** Writes a value below {@link #WORD_LIMIT} as eight digits before {@code end}, and returns how many are significant. */
    static int writeWord(byte[] out, int end, long value) {
        long high = value * 109_951_163 >>> 40;
        long fours = high | value - high * 10_000 << 32;
        long hundreds = fours * 10_486 >>> 20 & 0x0000007F0000007FL;
        long pairs = hundreds | fours - hundreds * 100 << 16;
        long tens = pairs * 103 >>> 10 & 0x000F000F000F000FL;
        long word = tens | pairs - tens * 10 << 8;
        WORDS.set(out, end - Long.BYTES, word | ZEROS);
        return Long.BYTES - Long.numberOfTrailingZeros(word) / Byte.SIZE;
    }

    /** Up to nine digits; negative if there is another character. */
    static int read(byte[] data, int from, int count) {
        int value = 0;
        int signs = 0;
        for (int at = from; at < from + count; at++) {
            int digit = data[at] - '0';
            signs |= digit | 9 - digit;
            value = 10 * value + digit;
        }
        return signs < 0 ? -1 : value;
    }

    static int readPair(byte[] data, int at) {
        int tens = data[at] - '0';
        int ones = data[at + 1] - '0';
        return (tens | ones | 9 - tens | 9 - ones) < 0 ? NO_PAIR : 10 * tens + ones;
    }

    /** The length of the run that starts at {@code from}. */
    static int count(byte[] data, int from, int to) {
        int at = from;
        while (at < to && data[at] >= '0' && data[at] <= '9') {
            at++;
        }
        return at - from;
    }

    static void writePair(byte[] out, int at, int value) {
        int tens = value * 103 >> 10;
        out[at] = (byte) ('0' + tens);
        out[at + 1] = (byte) ('0' + value - 10 * tens);
    }

    /** Writes the last {@code count} digits of a value before {@code end}, and returns the digits that remain. */
    static long writeLast(byte[] out, int end, long value, int count) {
        for (int at = end - 1; at >= end - count; at--) {
            long rest = tenth(value);
            out[at] = (byte) ('0' + value - 10 * rest);
            value = rest;
        }
        return value;
    }

    /** Multiplies where it can, since the first compiler turns a division of longs into a slow call. */
    static long tenth(long value) {
        return value <= Integer.MAX_VALUE ? value * 0xCCCC_CCCDL >>> 35 : value / 10;
    }
}
