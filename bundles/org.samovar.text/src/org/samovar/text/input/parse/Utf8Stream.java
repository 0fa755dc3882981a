package org.samovar.text.input.parse;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.samovar.core.file.ByteOrderMark;

/**
 * A file's text as UTF-8, without its byte order mark.
 *
 * @param charset what the file is written in: a byte order mark overrules the step's setting
 */
record Utf8Stream(InputStream bytes, Charset charset) {
    private static final int LONGEST_MARK = 4;

    static Utf8Stream of(InputStream raw, Charset declared) throws IOException {
        PushbackInputStream in = new PushbackInputStream(raw, LONGEST_MARK);
        Charset charset = readMark(in, declared);
        return new Utf8Stream(charset.equals(StandardCharsets.UTF_8) ? in : new Transcoder(in, charset), charset);
    }

    private static Charset readMark(PushbackInputStream in, Charset declared) throws IOException {
        byte[] head = in.readNBytes(1);
        in.unread(head);
        // A pipe may have nothing more to give yet.
        if (head.length == 0 || head[0] != 0 && (head[0] & 0xEE) != 0xEE) {
            return declared;
        }
        head = in.readNBytes(LONGEST_MARK);
        Optional<Charset> marked = ByteOrderMark.of(head);
        int length = marked.isPresent() ? ByteOrderMark.in(marked.get()).length : 0;
        in.unread(head, length, head.length - length);
        return marked.orElse(declared);
    }
}
