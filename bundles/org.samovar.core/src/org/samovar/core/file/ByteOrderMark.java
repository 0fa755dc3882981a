package org.samovar.core.file;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;

/** The mark with which an editor says that a file is Unicode. It overrules any setting. */
public final class ByteOrderMark {
    private ByteOrderMark() {}

    /** The encoding whose mark the bytes start with. */
    public static Optional<Charset> of(byte[] head) {
        for (String name : new String[] {"UTF-8", "UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
            Charset charset = Charset.forName(name);
            byte[] mark = in(charset);
            if (head.length >= mark.length && Arrays.equals(head, 0, mark.length, mark, 0, mark.length)) {
                return Optional.of(charset);
            }
        }
        return Optional.empty();
    }

    public static byte[] in(Charset charset) {
        return "\uFEFF".getBytes(charset);
    }

    /** A whole file's text. The source is for messages. */
    public static String decode(byte[] bytes, Charset unlessMarked, Object source) throws IOException {
        return Encodings.decode(bytes, of(bytes).orElse(unlessMarked), source);
    }
}
