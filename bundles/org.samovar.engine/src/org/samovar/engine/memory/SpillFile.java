package org.samovar.engine.memory;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.samovar.core.SamovarException;

/**
 * A temporary file that only its owner can read. It is deleted when it is discarded or the process dies; on Unix it has
 * no name from the start. Threads may append and read at once.
 */
public final class SpillFile {
    private final Path folder;
    private final FileChannel channel;
    private long size;

    SpillFile(Path folder) {
        this.folder = folder;
        try {
            channel = FileChannel.open(
                    Files.createTempFile(folder, "samovar-", ".spill"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Returns the position at which the bytes start. */
    public synchronized long append(byte[] bytes, int from, int length) {
        long start = size;
        ByteBuffer buffer = ByteBuffer.wrap(bytes, from, length);
        try {
            while (buffer.hasRemaining()) {
                size += channel.write(buffer, size);
            }
        } catch (IOException e) {
            throw failure(e);
        }
        return start;
    }

    public void read(long position, byte[] target, int from, int length) {
        ByteBuffer buffer = ByteBuffer.wrap(target, from, length);
        try {
            while (buffer.hasRemaining()) {
                if (channel.read(buffer, position + buffer.position() - from) < 0) {
                    throw new EOFException("it ends too soon");
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Appends. Closing it leaves the file open. */
    public OutputStream output() {
        return new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                append(bytes, from, length);
            }
        };
    }

    /** Reads all that has been appended. Closing it discards the file. */
    public InputStream input() {
        try {
            return Channels.newInputStream(channel.position(0));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    boolean isDiscarded() {
        return !channel.isOpen();
    }

    public void discard() {
        try {
            channel.close();
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private SamovarException failure(IOException cause) {
        return new SamovarException(
                "The rows do not fit in memory, and a temporary file in " + folder + " failed: "
                        + SamovarException.describe(cause),
                cause);
    }
}
