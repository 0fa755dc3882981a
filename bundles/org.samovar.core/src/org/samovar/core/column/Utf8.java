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
}
