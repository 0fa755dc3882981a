package org.samovar.core.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** A stream whose failures name the file. */
class NamedInput extends InputStream {
    private final InputStream in;
    private final Object file;
    private final Closeable resource;
    private boolean closed;

    NamedInput(InputStream in, Object file) {
        this(in, file, null);
    }

    /** The resource, if there is one, is closed once, after the stream. */
    NamedInput(InputStream in, Object file, Closeable resource) {
        this.in = in;
        this.file = file;
        this.resource = resource;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int from, int length) throws IOException {
        try {
            return in.read(buffer, from, length);
        } catch (IOException e) {
            throw FileErrors.reading(file, e);
        }
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            try (resource) {
                in.close();
            }
        }
    }
}
