package org.samovar.files.zip;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.samovar.core.file.Location;

/** Writes a zip archive of files, by the names of their entries. */
final class ZipWriting {
    private ZipWriting() {}

    /** The extended archive may be null. An entry of it that a file has the name of is replaced, or else an error. */
    static void write(Location extended, boolean replacing, Map<String, Location> files, int level, OutputStream out)
            throws IOException {
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(new BufferedOutputStream(out, 1 << 16))) {
            zip.setLevel(level);
            if (extended != null) {
                try (ZipFile old = Unzip.open(extended)) {
                    for (String name : files.keySet()) {
                        if (!replacing && old.getEntry(name) != null) {
                            throw new IOException("The archive " + extended + " holds a file " + name + " already.");
                        }
                    }
                    old.copyRawEntries(zip, entry -> !files.containsKey(entry.getName()));
                }
            }
            for (Map.Entry<String, Location> file : files.entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
                entry.setTime(file.getValue().lastModified());
                // A known size lets the stream choose Zip64.
                if (file.getValue().size() >= Integer.MAX_VALUE) {
                    entry.setSize(file.getValue().size());
                }
                zip.putArchiveEntry(entry);
                try (InputStream in = file.getValue().read()) {
                    in.transferTo(zip);
                }
                zip.closeArchiveEntry();
            }
        }
    }
}
