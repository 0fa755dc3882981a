package org.samovar.text.output;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.samovar.core.SamovarException;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.RowException;
import org.samovar.core.file.Encodings;

/** Encodes text for a file, and refuses a character that the encoding cannot hold. */
final class TextEncoding {
    private static final int LONGEST_QUOTE = 200;

    private final Charset charset;
    private final byte[] byteOrderMark;
    private final boolean keepsAscii;

    TextEncoding(String name) {
        charset = Encodings.named(name);
        if (!charset.canEncode()) {
            throw new SamovarException("The encoding " + charset + " can only be read.");
        }
        byte[] one = "a".getBytes(charset);
        byteOrderMark = Arrays.copyOf(one, 2 * one.length - "aa".getBytes(charset).length);
        byte[] ascii = new byte[128];
        for (int i = 0; i < ascii.length; i++) {
            ascii[i] = (byte) i;
        }
        keepsAscii = Arrays.equals(ascii, new String(ascii, StandardCharsets.US_ASCII).getBytes(charset));
    }

    /** What starts a file, once. It is empty but for encodings such as UTF-16, which Java marks on every string. */
    byte[] byteOrderMark() {
        return byteOrderMark;
    }

    byte[] encode(String text, String setting) {
        try {
            ByteBuffer bytes = encode(text, charset.newEncoder());
            return Arrays.copyOfRange(bytes.array(), bytes.position(), bytes.limit());
        } catch (CharacterCodingException e) {
            throw new SamovarException("The " + setting + " " + unfit(text), e);
        }
    }

    BytesColumn encode(BytesColumn text, String field) {
        if (charset.equals(StandardCharsets.UTF_8)) {
            return text;
        }
        int row = 0;
        while (row < text.size() && staysAsItIs(text, row)) {
            row++;
        }
        return row == text.size() ? text : transcode(text, field);
    }

    private BytesColumn transcode(BytesColumn text, String field) {
        CharsetEncoder encoder = charset.newEncoder();
        BytesBuilder result = new BytesBuilder(text.size(), (int) Math.min(1 << 20, text.totalLength() + 16));
        for (int row = 0; row < text.size(); row++) {
            if (text.length(row) == 0 || staysAsItIs(text, row)) {
                result.addFrom(text, row);
                continue;
            }
            try {
                ByteBuffer bytes = encode(text.string(row), encoder);
                result.add(bytes.array(), bytes.position(), bytes.limit());
            } catch (CharacterCodingException _) {
                throw new RowException(row, field, "The value " + unfit(text.string(row)));
            }
        }
        return result.build();
    }

    private ByteBuffer encode(String text, CharsetEncoder encoder) throws CharacterCodingException {
        ByteBuffer bytes = encoder.encode(CharBuffer.wrap(text.toCharArray()));
        return bytes.position(Math.min(byteOrderMark.length, bytes.limit()));
    }

    private boolean staysAsItIs(BytesColumn text, int row) {
        byte[] data = text.data();
        int bits = 0;
        for (int at = text.starts()[row], end = text.ends()[row]; at < end; at++) {
            bits |= data[at];
        }
        return keepsAscii && bits >= 0;
    }

    private String unfit(String text) {
        CharsetEncoder encoder = charset.newEncoder();
        int character = text.codePoints()
                .filter(point -> !encoder.canEncode(Character.toString(point)))
                .findFirst()
                .orElseThrow();
        String quote = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return String.format(
                "'%s' holds '%c' (U+%04X), which the encoding %s cannot hold. UTF-8 holds every character.",
                quote, character, character, charset);
    }
}
