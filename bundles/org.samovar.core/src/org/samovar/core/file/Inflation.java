package org.samovar.core.file;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import java.util.zip.ZipException;

/** The limit on how far an archive may expand. Deflate reaches about 1,030 to 1, and only on a few repeated bytes. */
public final class Inflation {
    private static final long ALWAYS_ALLOWED = 256L << 20;
    private static final int LARGEST_RATIO = 800;

    private Inflation() {}

    /** Checks the sizes that an archive states for its entries. */
    public static void check(Location archive, LongStream sizes) throws IOException {
        double total = sizes.asDoubleStream().map(Math::abs).sum();
        if (total > ALWAYS_ALLOWED && total > (double) LARGEST_RATIO * storedSize(archive)) {
            throw FileErrors.reading(archive, refusal());
        }
    }

    /** An entry's content, which fails once it passes the size that its archive states. */
    public static InputStream stated(InputStream content, long size) {
        return new Metered(content) {
            @Override
            void check(long count) throws IOException {
                if (count > size) {
                    throw new ZipException("it is damaged, since an entry is larger than its stated size");
                }
            }
        };
    }

    /** Unpacks a stream. */
    @FunctionalInterface
    interface Unpacker {
        InputStream open(InputStream packed) throws IOException;
    }

    /** The content of a compressed file, which fails as soon as it has outgrown the bytes read for it. */
    static InputStream unpack(Location file, Unpacker unpacker) throws IOException {
        long stored = file instanceof ArchiveLocation ? storedSize(file) : Long.MAX_VALUE;
        Metered packed = new Metered(file.read());
        try {
            return new NamedInput(limited(unpacker.open(packed), () -> Math.min(stored, packed.count)), file);
        } catch (IOException e) {
            packed.close();
            throw FileErrors.reading(file, e);
        }
    }

    private static InputStream limited(InputStream content, LongSupplier packedBytes) {
        return new Metered(content) {
            @Override
            void check(long count) throws IOException {
                if (count > ALWAYS_ALLOWED && count / LARGEST_RATIO > packedBytes.getAsLong()) {
                    throw refusal();
                }
            }
        };
    }

    /** That of the outermost archive, so that nesting does not multiply the limit. */
    private static long storedSize(Location file) throws IOException {
        return file instanceof ArchiveLocation inner ? storedSize(inner.archive()) : file.size();
    }

    private static IOException refusal() {
        return new IOException("it expands to more than " + (ALWAYS_ALLOWED >> 20) + " MB and more than "
                + LARGEST_RATIO + " times its size, which is the limit. If you trust it, unpack it with another tool.");
    }

    private static class Metered extends InputStream {
        private final InputStream in;
        private long count;

        Metered(InputStream in) {
            this.in = in;
        }

        void check(long total) throws IOException {}

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int from, int length) throws IOException {
            int read = in.read(buffer, from, length);
            count += Math.max(0, read);
            check(count);
            return read;
        }

        @Override
        public void close() throws IOException {
            in.close();
        }
    }
}
