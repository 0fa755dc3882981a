package org.samovar.core.convert;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.samovar.core.SamovarException;

/** Character encodings by the names in Kettle's files. */
public final class Encodings {
    private Encodings() {}

    /** A blank name is the platform's encoding; under the POSIX locale that is UTF-8. */
    public static Charset named(String name) {
        if (name.isBlank()) {
            Charset platform = Charset.defaultCharset();
            return platform.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : platform;
        }
        try {
            return Charset.forName(name.trim());
        } catch (IllegalArgumentException e) {
            throw new SamovarException("'" + name + "' is not an encoding such as UTF-8 or windows-1252.", e);
        }
    }

    static ValueRule decoder(String name) {
        CharsetDecoder decoder = named(name).newDecoder();
        return value -> {
            try {
                return decoder.decode(ByteBuffer.wrap((byte[]) value)).toString();
            } catch (CharacterCodingException e) {
                throw new ValueRule.BadValue("expected text in the encoding " + decoder.charset() + ".");
            }
        };
    }

    static ValueRule encoder(String name) {
        CharsetEncoder encoder = named(name).newEncoder();
        return value -> {
            try {
                ByteBuffer bytes = encoder.encode(CharBuffer.wrap((String) value));
                return Arrays.copyOf(bytes.array(), bytes.limit());
            } catch (CharacterCodingException e) {
                throw new ValueRule.BadValue("expected only characters that " + encoder.charset() + " can hold.");
            }
        };
    }
}
