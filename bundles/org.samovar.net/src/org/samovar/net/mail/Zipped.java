package org.samovar.net.mail;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.samovar.core.file.Location;
import org.samovar.core.file.StageNames;

/** Files as one zip archive, which lasts until this is closed. */
final class Zipped implements Closeable {
    private Path archive;

    /** Without a file there is no archive. A second file of one name gets a number. */
    List<Letter.Attachment> pack(List<Location> files, String name) throws IOException {
        if (files.isEmpty()) {
            return List.of();
        }
        if (name.isBlank()) {
            throw new IOException("The zip archive has no name.");
        }
        archive = StageNames.createPrivate();
        Set<String> taken = new HashSet<>();
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(archive)))) {
            for (Location file : files) {
                String entry = file.name();
                for (int number = 2; !taken.add(entry); number++) {
                    entry = number + "_" + file.name();
                }
                zip.putNextEntry(new ZipEntry(entry));
                try (InputStream in = file.read()) {
                    in.transferTo(zip);
                }
            }
        }
        return List.of(new Letter.Attachment(name, () -> Files.newInputStream(archive)));
    }

    @Override
    public void close() throws IOException {
        if (archive != null) {
            Files.deleteIfExists(archive);
        }
    }
}
