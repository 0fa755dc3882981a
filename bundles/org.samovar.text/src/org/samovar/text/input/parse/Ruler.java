package org.samovar.text.input.parse;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Measures UTF-8 text in the units that fixed widths are given in. Threads may share it. */
public final class Ruler {
    private final Charset charset;
    /** Threads may race to fill this, since they agree. */
    private final byte[] known = new byte[Character.MAX_VALUE + 1];

    private Ruler(Charset charset) {
        this.charset = charset;
    }

    /** Counts UTF-16 units, as Kettle does. */
    public static Ruler ofCharacters() {
        return new Ruler(null);
    }

    /** Counts the bytes that the text had in its file. */
    public static Ruler ofBytes(Charset charset) {
        return new Ruler(charset);
    }

    boolean countsAsciiOnce() {
        return units(new byte[] {'a'}, 0, 1) == 1;
    }

    /** The length in UTF-8 of the character that starts with this byte. */
    static int length(byte lead) {
        return lead < (byte) 0xC2 || lead > (byte) 0xF4 ? 1 : Integer.numberOfLeadingZeros(~lead << 24);
    }

    int units(byte[] data, int at, int length) {
        if (charset == null) {
            return length == 4 ? 2 : 1;
        }
        if (length == 4) {
            return encodedLength(data, at, length);
        }
        int character = data[at] & (length == 1 ? 0x7F : 0xFF >> length + 1);
        for (int i = 1; i < length; i++) {
            character = character << 6 | data[at + i] & 0x3F;
        }
        if (known[character] == 0) {
            known[character] = (byte) encodedLength(data, at, length);
        }
        return known[character];
    }

    /** The difference leaves out a byte order mark. */
    private int encodedLength(byte[] data, int at, int length) {
        String text = new String(data, at, length, StandardCharsets.UTF_8);
        return text.repeat(2).getBytes(charset).length - text.getBytes(charset).length;
    }
}
