package org.samovar.core.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * What is being appended to a file, kept beside it meanwhile. Appending is not atomic, so after a crash this tells the
 * next writer which bytes are a torn end. Whoever uses it holds the target's lock.
 */
final class AppendNote {
    /** After the content: the target's size before, and the position from which the content was appended. */
    private static final int TRAILER_BYTES = 2 * Long.BYTES;

    private static final int BLOCK_BYTES = 1 << 16;

    private AppendNote() {}

    static Path of(Path target) {
        return target.resolveSibling(".samovar-append-"
                + Integer.toHexString(target.getFileName().toString().hashCode()) + ".tmp");
    }

    /** Turns a stage that lies beside the target into its note. */
    static Path make(Path stage, long from, Path target, long sizeBefore) throws IOException {
        Files.write(
                stage,
                ByteBuffer.allocate(TRAILER_BYTES)
                        .putLong(sizeBefore)
                        .putLong(from)
                        .array(),
                StandardOpenOption.APPEND);
        return Files.move(stage, of(target), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Cuts off a torn end. One that is whole, or that another program has changed since, stays. */
    static void settle(Path target, FileChannel locked) throws IOException {
        if (!Files.isReadable(of(target))) {
            return;
        }
        try (FileChannel note = FileChannel.open(of(target))) {
            long end = note.size() - TRAILER_BYTES;
            ByteBuffer trailer = read(note, end, TRAILER_BYTES);
            long sizeBefore = trailer.getLong();
            long from = trailer.getLong();
            long added = locked.size() - sizeBefore;
            boolean torn = added > 0 && added < end - from;
            for (long done = 0; torn && done < added; done += BLOCK_BYTES) {
                int length = (int) Math.min(BLOCK_BYTES, added - done);
                torn = read(note, from + done, length).equals(read(locked, sizeBefore + done, length));
            }
            if (torn) {
                locked.truncate(sizeBefore);
            }
        }
        Files.delete(of(target));
    }

    private static ByteBuffer read(FileChannel file, long position, int length) throws IOException {
        return ByteBuffer.wrap(Channels.newInputStream(file.position(position)).readNBytes(length));
    }
}
