package org.samovar.text.input.parse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/**
 * Turns another encoding into UTF-8. Invalid input becomes a byte that is invalid in UTF-8 too, so that it is reported
 * in one place, with its line and field.
 */
final class Transcoder extends BulkStream {
    private static final int CHUNK = 8 << 10;
    private static final String LONE_SURROGATE = "\uDC00";
    private static final byte INVALID = (byte) 0xFF;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
    private final ByteBuffer source = ByteBuffer.allocate(CHUNK);
    private final CharBuffer text;
    private final ByteBuffer target;
    private boolean ended;

    Transcoder(InputStream in, Charset charset) {
        this.in = in;
        decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(LONE_SURROGATE);
        text = CharBuffer.allocate(CHUNK * (int) Math.ceil(decoder.maxCharsPerByte()));
        target = ByteBuffer.allocate(3 * text.capacity()).flip();
    }

    @Override
    public int read(byte[] buffer, int from, int length) throws IOException {
        while (!target.hasRemaining()) {
            if (ended) {
                return -1;
            }
            convertChunk();
        }
        int count = Math.min(length, target.remaining());
        target.get(buffer, from, count);
        return count;
    }

    private void convertChunk() throws IOException {
        int count = in.read(source.array(), source.position(), source.remaining());
        ended = count < 0;
        source.position(source.position() + Math.max(0, count)).flip();
        decoder.decode(source, text.clear(), ended);
        source.compact();
        if (ended) {
            decoder.flush(text);
        }
        text.flip();
        target.clear();
        while (encoder.encode(text, target, true).isError()) {
            text.get();
            target.put(INVALID);
        }
        target.flip();
    }
}
