package org.samovar.core.file;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/**
 * Writes one gzip member, parts of which other threads may have packed. The JDK's stream takes no such parts, and some
 * readers stop after the first of several members.
 */
public final class GzipOutput extends DeflaterOutputStream {
    private static final int BUFFER_BYTES = 1 << 16;

    /** RFC 1952: deflated, without a name, a time or a system. */
    private static final byte[] HEADER = {0x1F, (byte) 0x8B, Deflater.DEFLATED, 0, 0, 0, 0, 0, 0, (byte) 0xFF};

    private final CRC32 checksum = new CRC32();

    /** The format keeps only the lowest 32 bits. */
    private int length;

    GzipOutput(OutputStream out) throws IOException {
        super(out, new Deflater(Compression.LEVEL, true), BUFFER_BYTES, true);
        out.write(HEADER);
    }

    /** Packs some bytes for {@link #writePacked}, on any thread. */
    public static byte[] pack(byte[] bytes, int count) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream(count / 2);
        try (Deflater deflater = new Deflater(Compression.LEVEL, true)) {
            deflater.setInput(bytes, 0, count);
            byte[] buffer = new byte[BUFFER_BYTES];
            int filled;
            do {
                filled = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
                packed.write(buffer, 0, filled);
            } while (filled == buffer.length);
        }
        return packed.toByteArray();
    }

    /** Writes the bytes that were given to {@link #pack}, with its result. */
    public void writePacked(byte[] bytes, int count, byte[] packed) throws IOException {
        if (def.getBytesRead() > 0) {
            // What is deflated later must not refer back across the packed part.
            flush();
            def.reset();
        }
        out.write(packed);
        note(bytes, 0, count);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
        super.write(bytes, from, count);
        note(bytes, from, count);
    }

    @Override
    public void finish() throws IOException {
        if (!def.finished()) {
            super.finish();
            ByteBuffer trailer = ByteBuffer.allocate(2 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            out.write(trailer.putInt((int) checksum.getValue()).putInt(length).array());
        }
    }

    @Override
    public void close() throws IOException {
        try (Deflater _ = def) {
            super.close();
        }
    }

    private void note(byte[] bytes, int from, int count) {
        checksum.update(bytes, from, count);
        length += count;
    }
}
