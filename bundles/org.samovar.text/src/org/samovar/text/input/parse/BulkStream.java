package org.samovar.text.input.parse;

import java.io.IOException;
import java.io.InputStream;

/** A filter that works on many bytes at a time. Whoever opened the underlying stream closes it. */
abstract class BulkStream extends InputStream {
    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public abstract int read(byte[] buffer, int from, int length) throws IOException;
}
