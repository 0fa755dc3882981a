package org.samovar.text.output;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.samovar.core.file.Compression;
import org.samovar.core.file.GzipOutput;
import org.samovar.core.file.Location;
import org.samovar.core.file.OutputFiles;

/** One file being written, perhaps compressed. It can give up its handle, and takes a new one when written to. */
final class TextFile implements Closeable {
    private final OutputFiles outputs;
    private final Location location;
    private final Compression compression;
    private final String entryName;
    private OutputStream handle;
    private OutputStream content;
    private boolean hasContent;

    TextFile(OutputFiles outputs, Location location, OutputStream handle, Compression compression, String entryName) {
        this.outputs = outputs;
        this.location = location;
        this.handle = handle;
        this.compression = compression;
        this.entryName = entryName;
    }

    /** Whether the file holds nothing, not even what it is appended to. */
    boolean isEmpty() throws IOException {
        return !hasContent && outputs.size(location) == 0;
    }

    void write(byte[] bytes, int from, int to) throws IOException {
        content().write(bytes, from, to - from);
    }

    /** Only for a gzip file. */
    void writePacked(byte[] bytes, int count, byte[] packed) throws IOException {
        ((GzipOutput) content()).writePacked(bytes, count, packed);
    }

    private OutputStream content() throws IOException {
        if (content == null) {
            content = compression.write(new CurrentHandle(), entryName);
            hasContent = true;
        }
        return content;
    }

    /** Marks what has been written as a header, which is left out if another appender gets there first. */
    void endHeader() throws IOException {
        endContent();
        outputs.endHeader(location);
    }

    /** A gzip file goes on later with a new member, but the entry of a zip archive has to stay open. */
    void releaseHandle() throws IOException {
        try {
            if (compression != Compression.ZIP) {
                endContent();
            }
        } finally {
            closeHandle();
        }
    }

    @Override
    public void close() throws IOException {
        try {
            if (!hasContent) {
                // Compressed, nothing is more than no bytes.
                write(new byte[0], 0, 0);
            }
            endContent();
        } finally {
            closeHandle();
        }
    }

    private void endContent() throws IOException {
        OutputStream ended = content;
        content = null;
        if (ended != null) {
            ended.close();
        }
    }

    private void closeHandle() throws IOException {
        OutputStream closed = handle;
        handle = null;
        if (closed != null) {
            closed.close();
        }
    }

    /** Lets the compressor and the handle come and go apart from each other. */
    private final class CurrentHandle extends OutputStream {
        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            if (handle == null) {
                handle = outputs.open(location, true, false);
            }
            handle.write(bytes, from, length);
        }
    }
}
