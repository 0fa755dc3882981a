package org.samovar.engine.rows;

import java.nio.charset.StandardCharsets;
import java.text.Collator;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Utf8;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Ordering;

/** The ascending {@link Keys} of one text or binary field. */
final class TextKeys {
    /** Follows the last byte of a text. */
    private static final byte END = 1;

    /** UTF-8 leaves the highest bytes unused, so its bytes move up to make room for null and the end. */
    private static final int SHIFT = 2;

    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x80 * EACH_BYTE;

    private TextKeys() {}

    static BytesColumn ofText(BytesColumn text, Ordering ordering, Conversions conversions) {
        boolean emptyIsNull = conversions.emptyIsNull();
        if (ordering.collatorStrength() != Ordering.NO_COLLATOR) {
            Collator collator = Collator.getInstance(conversions.locale());
            collator.setStrength(ordering.collatorStrength());
            return collated(text, collator, emptyIsNull);
        }
        long length = text.totalLength();
        // A letter of two bytes may have a lower case of three.
        byte[] data = Words.buffer((ordering.ignoreCase() ? length + length / 2 : length) + text.size());
        int[] ends = new int[text.size()];
        int at = 0;
        for (int row = 0; row < ends.length; row++) {
            if (isNull(text, row, emptyIsNull)) {
                data[at++] = Keys.NULL;
            } else {
                at = putText(text.data(), text.starts()[row], text.ends()[row], ordering.ignoreCase(), data, at);
                data[at++] = END;
            }
            ends[row] = at;
        }
        return Words.packed(data, ends);
    }

    /** Kettle compares binary values by length first, and then as signed bytes. */
    static BytesColumn ofBinary(BytesColumn values) {
        byte[] data = Words.buffer(values.totalLength() + 5L * values.size());
        int[] ends = new int[values.size()];
        int at = 0;
        for (int row = 0; row < ends.length; row++) {
            at = NumberKeys.putLong(values.isNull(row) ? -1 : values.length(row), data, at);
            for (int i = values.starts()[row]; i < values.ends()[row]; i++) {
                data[at++] = (byte) (values.data()[i] ^ 0x80);
            }
            ends[row] = at;
        }
        return Words.packed(data, ends);
    }

    private static boolean isNull(BytesColumn text, int row, boolean emptyIsNull) {
        return text.length(row) == 0 && (emptyIsNull || text.isNull(row));
    }

    /** Takes ASCII eight bytes at a time. */
    private static int putText(byte[] text, int from, int to, boolean ignoreCase, byte[] data, int start) {
        int done = from;
        for (int last = Math.min(to, text.length - 7); done < last; done += 8) {
            long word = Words.first(text, done, to - done);
            if ((word & HIGH_BITS) != 0) {
                break;
            }
            Words.put(data, start + done - from, (ignoreCase ? lowerCase(word) : word) + SHIFT * EACH_BYTE);
        }
        if (done >= to) {
            return start + to - from;
        }
        int at = start + done - from;
        return ignoreCase ? putFolded(text, done, to, data, at) : putRanked(text, done, to, data, at);
    }

    private static long lowerCase(long ascii) {
        long fromA = ascii + (0x80 - 'A') * EACH_BYTE;
        long pastZ = ascii + (0x7F - 'Z') * EACH_BYTE;
        return ascii | (fromA & ~pastZ & HIGH_BITS) >>> 2;
    }

    private static int putRanked(byte[] text, int from, int to, byte[] data, int start) {
        for (int i = from; i < to; i++) {
            data[start + i - from] = (byte) (Utf8.rank(text[i]) + SHIFT);
        }
        return start + to - from;
    }

    /** As {@link String#compareToIgnoreCase}, which goes by code points rather than UTF-16 units. */
    private static int putFolded(byte[] text, int from, int to, byte[] data, int start) {
        String value = new String(text, from, to - from, StandardCharsets.UTF_8);
        StringBuilder folded = new StringBuilder(value.length());
        for (int i = 0; i < value.length(); ) {
            int letter = value.codePointAt(i);
            folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(letter)));
            i += Character.charCount(letter);
        }
        int at = start;
        for (byte unit : folded.toString().getBytes(StandardCharsets.UTF_8)) {
            data[at++] = (byte) (unit + SHIFT);
        }
        return at;
    }

    /** A collation key may hold any byte, so the bytes that mean null and the end are escaped. */
    private static BytesColumn collated(BytesColumn text, Collator collator, boolean emptyIsNull) {
        BytesBuilder keys = new BytesBuilder(text.size(), 32 * text.size());
        for (int row = 0; row < text.size(); row++) {
            boolean isNull = isNull(text, row, emptyIsNull);
            byte[] key = isNull
                    ? new byte[0]
                    : collator.getCollationKey(text.string(row)).toByteArray();
            byte[] data = keys.reserve(2 * key.length + 1);
            int at = keys.position();
            for (byte unit : key) {
                if ((unit & 0xFF) <= SHIFT) {
                    data[at++] = SHIFT;
                }
                data[at++] = unit;
            }
            data[at] = isNull ? Keys.NULL : END;
            keys.endValue(at + 1);
        }
        keys.reserve(Words.SLACK);
        return keys.build();
    }
}
