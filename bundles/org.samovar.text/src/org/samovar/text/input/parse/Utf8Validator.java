package org.samovar.text.input.parse;

import java.util.BitSet;

/** Checks UTF-8 without decoding it. */
final class Utf8Validator {
    private Utf8Validator() {}

    /** Writes a question mark over each byte that is no part of a character, and returns their positions. */
    static BitSet replaceInvalid(byte[] data, int from, int to) {
        BitSet invalid = new BitSet(0);
        int at = Bytes.asciiEnd(data, from, to);
        while (at < to) {
            int length = characterLength(data, at);
            if (length == 0 || at + length > to) {
                invalid.set(at);
                data[at] = '?';
                length = 1;
            }
            at += length;
            if (data[at] >= 0) {
                at = Bytes.asciiEnd(data, at, to);
            }
        }
        return invalid;
    }

    /** The length of the character at a position, or 0 if the bytes are none: table 3-7 of the Unicode standard. */
    static int characterLength(byte[] data, int at) {
        int lead = data[at] & 0xFF;
        int second = data[at + 1] & 0xFF;
        if (lead < 0xC2 || !continues(data[at + 1])) {
            return lead < 0x80 ? 1 : 0;
        }
        if (lead < 0xE0) {
            return 2;
        }
        if (lead < 0xF0) {
            boolean overlongOrSurrogate = lead == 0xE0 ? second < 0xA0 : lead == 0xED && second > 0x9F;
            return continues(data[at + 2]) && !overlongOrSurrogate ? 3 : 0;
        }
        boolean inRange = lead == 0xF0 ? second >= 0x90 : lead < 0xF4 || lead == 0xF4 && second < 0x90;
        return inRange && continues(data[at + 2]) && continues(data[at + 3]) ? 4 : 0;
    }

    static boolean continues(byte unit) {
        return unit < (byte) 0xC0;
    }
}
