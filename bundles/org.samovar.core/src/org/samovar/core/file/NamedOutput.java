package org.samovar.core.file;

import java.io.IOException;
import java.io.OutputStream;

/** An unbuffered stream whose failures, such as a full disk, name the user's file. */
class NamedOutput extends OutputStream {
    private final OutputStream out;
    private final Object target;

    NamedOutput(OutputStream out, Object target) {
        this.out = out;
        this.target = target;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        try {
            if (length > 0) {
                beforeWrite();
                out.write(bytes, from, length);
            }
        } catch (IOException e) {
            throw failed(e);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            out.close();
        } catch (IOException e) {
            throw failed(e);
        }
    }

    void beforeWrite() throws IOException {}

    IOException failed(IOException cause) {
        return FileErrors.writing(target, cause);
    }
}
