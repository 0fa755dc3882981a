package org.samovar.core.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.samovar.core.SamovarException;

/** Finds the character set that a step's encoding setting names. */
public final class Encodings {
    private Encodings() {}

    /** A blank name gives the platform's encoding; under the POSIX locale, which would give ASCII, it gives UTF-8. */
    public static Charset named(String name) {
        if (name.isBlank()) {
            Charset platform = Charset.defaultCharset();
            return platform.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : platform;
        }
        try {
            return Charset.forName(name.trim());
        } catch (IllegalArgumentException e) {
            throw new SamovarException(
                    "The encoding '" + name + "' is unknown. Expected a name such as UTF-8 or windows-1252.", e);
        }
    }

    /** Fails with a {@code CharacterCodingException} at bytes that the encoding does not have. */
    public static Reader reader(InputStream in, Charset charset) {
        return new InputStreamReader(in, charset.newDecoder());
    }

    /** Without a byte order mark. The source is for the message on bytes that the encoding does not have. */
    public static String decode(byte[] bytes, Charset charset, Object source) throws IOException {
        try {
            String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            throw new IOException(
                    source + " is not valid " + charset + ". Choose the encoding that it was saved in.", e);
        }
    }

    /** Replaces each character that the encoding lacks, given its code point. For one thread. */
    public static UnaryOperator<String> escaping(Charset charset, IntFunction<String> escape) {
        if (charset.name().startsWith("UTF-")) {
            return UnaryOperator.identity();
        }
        CharsetEncoder encoder = charset.newEncoder();
        return text -> encoder.canEncode(text)
                ? text
                : text.codePoints()
                        .mapToObj(point -> encoder.canEncode(Character.toString(point))
                                ? Character.toString(point)
                                : escape.apply(point))
                        .collect(Collectors.joining());
    }
}
