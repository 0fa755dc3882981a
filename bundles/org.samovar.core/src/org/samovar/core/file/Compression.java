package org.samovar.core.file;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The compression setting of a step. Kettle's other two values, Snappy and Hadoop-snappy, are not supported. */
public enum Compression {
    NONE("None"),
    GZIP("GZip"),
    ZIP("Zip");

    /** Several times as fast as the usual level 6, for text files that are about a fifth larger. */
    static final int LEVEL = Deflater.BEST_SPEED;

    private static final int BUFFER_BYTES = 1 << 16;

    private final String kettleName;

    Compression(String kettleName) {
        this.kettleName = kettleName;
    }

    /** The contents of one file: each file in a zip archive, and otherwise the only one. */
    public interface Entries extends Closeable {
        /** The next content, or null. Its stream is closed by the next call, or with this object. */
        InputStream next() throws IOException;
    }

    /** A file that is damaged, cut short or not compressed this way gives an error that names it. */
    public Entries read(Location file) throws IOException {
        return this == ZIP ? new ZipEntries(file) : new OneEntry(this == GZIP ? gunzip(file) : file.read());
    }

    /** Closing the result closes {@code out}. Only a zip archive uses the name, for its one entry. */
    public OutputStream write(OutputStream out, String entryName) throws IOException {
        if (this != ZIP) {
            return this == GZIP ? new GzipOutput(out) : out;
        }
        ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out, BUFFER_BYTES));
        zip.setLevel(LEVEL);
        zip.putNextEntry(new ZipEntry(entryName));
        return zip;
    }

    /** The name in Kettle's XML. */
    @Override
    public String toString() {
        return kettleName;
    }

    static InputStream gunzip(Location file) throws IOException {
        return Inflation.unpack(file, in -> new GZIPInputStream(new NeverDry(in), BUFFER_BYTES));
    }

    /** The JDK looks for a further gzip member only if its source says that bytes are available. */
    private static final class NeverDry extends FilterInputStream {
        NeverDry(InputStream in) {
            super(in);
        }

        @Override
        public int available() {
            return 1;
        }
    }

    private static final class OneEntry implements Entries {
        private final InputStream content;
        private boolean taken;

        OneEntry(InputStream content) {
            this.content = content;
        }

        @Override
        public InputStream next() throws IOException {
            if (taken) {
                close();
                return null;
            }
            taken = true;
            return content;
        }

        @Override
        public void close() throws IOException {
            content.close();
        }
    }
}
