package org.samovar.core.convert;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.util.Arrays;
import org.samovar.core.file.Encodings;

/** Binary values as text in an encoding. What does not fit is refused, not replaced. */
final class BinaryRules {
    private BinaryRules() {}

    static ValueRule decoder(String name) {
        CharsetDecoder decoder = Encodings.named(name).newDecoder();
        return value -> {
            try {
                return decoder.decode(ByteBuffer.wrap((byte[]) value)).toString();
            } catch (CharacterCodingException _) {
                throw new ValueRule.BadValue("expected text in the encoding " + decoder.charset() + ".");
            }
        };
    }

    static ValueRule encoder(String name) {
        CharsetEncoder encoder = Encodings.named(name).newEncoder();
        return value -> {
            try {
                ByteBuffer bytes = encoder.encode(CharBuffer.wrap((String) value));
                return Arrays.copyOf(bytes.array(), bytes.limit());
            } catch (CharacterCodingException _) {
                throw new ValueRule.BadValue("expected only characters that " + encoder.charset() + " can hold.");
            }
        };
    }
}
