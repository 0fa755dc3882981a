package org.samovar.core.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Reads a zip archive by its directory: reading it as a stream would not notice that entries are cut off. */
public final class ZipEntries implements Compression.Entries {
    private final Location file;
    private final ZipFile zip;
    private final Enumeration<? extends ZipEntry> entries;
    private InputStream current = InputStream.nullInputStream();

    ZipEntries(Location file) throws IOException {
        this.file = file;
        zip = open(file);
        entries = zip.entries();
    }

    @Override
    public InputStream next() throws IOException {
        current.close();
        while (entries.hasMoreElements()) {
            ZipEntry entry = entries.nextElement();
            // The Finder adds a binary twin of each file.
            if (!entry.isDirectory() && !entry.getName().startsWith("__MACOSX/")) {
                current = new NamedInput(verified(zip, entry), entry + " in " + file);
                return current;
            }
        }
        return null;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    public static ZipFile open(Location file) throws IOException {
        Path path = file.localPath().orElse(null);
        if (path != null && Files.isRegularFile(path)) {
            return open(path, ZipFile.OPEN_READ, file);
        }
        try (InputStream in = file.read()) {
            return openCopy(in, file);
        }
    }

    /** It fails at its end if the entry is damaged. */
    public static InputStream verified(ZipFile zip, ZipEntry entry) throws IOException {
        return new Verified(Inflation.stated(zip.getInputStream(entry), entry.getSize()), entry);
    }

    /** For an archive that is no plain file. The location is for messages. */
    public static ZipFile openCopy(InputStream in, Location file) throws IOException {
        Path copy = StageNames.create(StageNames.temporaryFolder(), true);
        try {
            try (OutputStream out = Files.newOutputStream(copy)) {
                in.transferTo(out);
            }
            return open(copy, ZipFile.OPEN_READ | ZipFile.OPEN_DELETE, file);
        } finally {
            copy.toFile().delete();
        }
    }

    private static ZipFile open(Path path, int mode, Location file) throws IOException {
        ZipFile zip = openDirectory(path, mode, file);
        try {
            Inflation.check(file, zip.stream().mapToLong(ZipEntry::getSize));
            return zip;
        } catch (IOException e) {
            zip.close();
            throw e;
        }
    }

    private static ZipFile openDirectory(Path path, int mode, Location file) throws IOException {
        try {
            // Latin-1 accepts the names that old archivers wrote in any code page.
            return new ZipFile(path.toFile(), mode, StandardCharsets.ISO_8859_1);
        } catch (ZipException e) {
            throw new IOException(
                    "Cannot read " + file + ": it is no zip archive, or is cut short or encrypted (" + e.getMessage()
                            + ").",
                    e);
        }
    }

    /** {@link ZipFile} does not look at checksums. */
    private static final class Verified extends CheckedInputStream {
        private final ZipEntry entry;

        Verified(InputStream in, ZipEntry entry) {
            super(in, new CRC32());
            this.entry = entry;
        }

        @Override
        public int read(byte[] buffer, int from, int length) throws IOException {
            int count = super.read(buffer, from, length);
            if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("it is damaged, since its checksum does not match");
            }
            return count;
        }
    }
}
