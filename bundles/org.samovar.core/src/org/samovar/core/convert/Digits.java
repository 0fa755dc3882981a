package org.samovar.core.convert;

/** Runs of ASCII digits of a known length. */
final class Digits {
    /** What a pair with another character reads as: so low that a year built from two pairs is negative too. */
    private static final int NO_PAIR = -100_000;

    private Digits() {}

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
