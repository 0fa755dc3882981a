package org.samovar.core.column;

import java.util.Arrays;

/** Works on valid UTF-8 without decoding it. */
public final class Utf8 {
    private Utf8() {}

    /** Compares as {@link String#compareTo} does, by UTF-16 units. */
    public static int compare(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        int at = Arrays.mismatch(a, aFrom, aTo, b, bFrom, bTo);
        if (at < 0 || aFrom + at == aTo || bFrom + at == bTo) {
            return (aTo - aFrom) - (bTo - bFrom);
        }
        return rank(a[aFrom + at]) - rank(b[bFrom + at]);
    }

    /**
     * A byte's place, from 0 to 255, in the order of UTF-16. That is its own value, except that U+E000 to U+FFFF come
     * after the characters that need a surrogate pair.
     */
    public static int rank(byte unit) {
        int value = unit & 0xFF;
        return (value & 0xFE) == 0xEE ? value + 8 : value;
    }

    /** The number of UTF-16 units. */
    public static int length(byte[] data, int from, int to) {
        int units = 0;
        for (int at = from; at < to; at++) {
            units += unitsStartedBy(data[at]);
        }
        return units;
    }

    /** Where the text goes on after that many UTF-16 units. A character is never split. */
    public static int skip(byte[] data, int from, int to, int units) {
        int at = from;
        for (int left = units; at < to && left >= unitsStartedBy(data[at]); at++) {
            left -= unitsStartedBy(data[at]);
        }
        return at;
    }

    /** Where a text first stands; {@code to} if nowhere, or if it is empty. */
    public static int find(byte[] data, int from, int to, byte[] sought) {
        for (int at = from; sought.length > 0 && at <= to - sought.length; at++) {
            if (data[at] == sought[0] && (sought.length == 1 || startsWith(data, at, to, sought))) {
                return at;
            }
        }
        return to;
    }

    public static boolean startsWith(byte[] data, int from, int to, byte[] start) {
        return to - from >= start.length && Arrays.equals(data, from, from + start.length, start, 0, start.length);
    }

    private static int unitsStartedBy(byte unit) {
        return (unit & 0xC0) == 0x80 ? 0 : (unit & 0xF8) == 0xF0 ? 2 : 1;
    }
}
