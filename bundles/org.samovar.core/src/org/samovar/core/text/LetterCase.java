package org.samovar.core.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;

/**
 * Gives what {@link String#toUpperCase(Locale)} and {@link String#toLowerCase(Locale)} give. Nearly all characters keep
 * their length in UTF-8 and are changed as bytes; a value with any other goes through a {@code String}.
 */
public final class LetterCase implements UnaryOperator<BytesColumn> {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x80 * EACH_BYTE;
    private static final int NO_SIMPLE_MAPPING = -1;

    private final boolean upper;
    private final Locale locale;
    private final boolean hasOwnRules;
    private final long toFirstLetter;
    private final long pastLastLetter;

    public LetterCase(boolean upper, Locale locale) {
        this.upper = upper;
        this.locale = locale;
        hasOwnRules = List.of("tr", "az", "lt").contains(locale.getLanguage());
        toFirstLetter = (0x80 - (upper ? 'a' : 'A')) * EACH_BYTE;
        pastLastLetter = (0x7F - (upper ? 'z' : 'Z')) * EACH_BYTE;
    }

    @Override
    public BytesColumn apply(BytesColumn text) {
        BytesBuilder result = new BytesBuilder(text.size(), (int) Math.min(text.totalLength(), 1 << 30) + Long.BYTES);
        for (int row = 0; row < text.size(); row++) {
            if (text.isNull(row)) {
                result.addNull();
            } else if (hasOwnRules || !add(text.data(), text.starts()[row], text.length(row), result)) {
                result.add(
                        upper
                                ? text.string(row).toUpperCase(locale)
                                : text.string(row).toLowerCase(locale));
            }
        }
        return result.build();
    }

    private boolean add(byte[] source, int from, int length, BytesBuilder result) {
        byte[] target = result.reserve(length + Long.BYTES);
        int start = result.position();
        if (from + length > source.length - Long.BYTES) {
            // Whole words could not be read there.
            System.arraycopy(source, from, target, start, length);
            return finish(target, start, length, target, result);
        }
        return finish(source, from, length, target, result);
    }

    private boolean finish(byte[] source, int from, int length, byte[] target, BytesBuilder result) {
        int start = result.position();
        long seen = 0;
        for (int done = 0; done < length; done += Long.BYTES) {
            long word =
                    (long) WORDS.get(source, from + done) & -1L >>> Byte.SIZE * Math.max(0, done + Long.BYTES - length);
            WORDS.set(target, start + done, mapAscii(word));
            seen |= word;
        }
        if ((seen & HIGH_BITS) != 0 && !mapOthers(target, start, start + length)) {
            return false;
        }
        result.endValue(start + length);
        return true;
    }

    /** Flips the case bit of each byte that lies between the first and the last letter. */
    private long mapAscii(long word) {
        long low = word & ~HIGH_BITS;
        return word ^ (low + toFirstLetter & ~(low + pastLastLetter) & ~word & HIGH_BITS) >>> 2;
    }

    /** Changes the characters beyond ASCII in place; false if one of them cannot be. */
    private boolean mapOthers(byte[] data, int from, int to) {
        for (int at = from; at < to; at++) {
            int lead = data[at] & 0xFF;
            if (lead >= 0xC0 && !(lead < 0xE0 ? mapTwoBytes(data, at) : lead < 0xF0 && mapThreeBytes(data, at))) {
                return false;
            }
        }
        return true;
    }

    private boolean mapTwoBytes(byte[] data, int at) {
        int character = (data[at] & 0x1F) << 6 | data[at + 1] & 0x3F;
        if (upper && character == 'ß') {
            data[at] = 'S';
            data[at + 1] = 'S';
            return true;
        }
        int mapped = map(character);
        data[at] = (byte) (0xC0 | mapped >> 6);
        data[at + 1] = (byte) (0x80 | mapped & 0x3F);
        return mapped >= 0x80 && mapped < 0x800;
    }

    private boolean mapThreeBytes(byte[] data, int at) {
        int character = (data[at] & 0x0F) << 12 | (data[at + 1] & 0x3F) << 6 | data[at + 2] & 0x3F;
        boolean isCjk = character >= 0x3000 && character < 0xA000;
        int mapped = isCjk ? character : map(character);
        data[at] = (byte) (0xE0 | mapped >> 12);
        data[at + 1] = (byte) (0x80 | mapped >> 6 & 0x3F);
        data[at + 2] = (byte) (0x80 | mapped & 0x3F);
        return mapped >= 0x800;
    }

    private int map(int character) {
        if (!upper) {
            // A sigma's lower case depends on its place in the word.
            return character == 'Σ' ? NO_SIMPLE_MAPPING : Character.toLowerCase(character);
        }
        int mapped = Character.toUpperCase(character);
        // Ligatures, and Greek letters with an iota below, turn into several capitals.
        boolean mayExpand = mapped == character && Character.isLowerCase(character) || character >> 7 == 0x1F80 >> 7;
        return mayExpand ? NO_SIMPLE_MAPPING : mapped;
    }
}
