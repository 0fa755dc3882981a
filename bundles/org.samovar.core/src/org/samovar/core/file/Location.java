package org.samovar.core.file;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A file or folder, local or behind a VFS address. It need not exist. Its string form is the absolute path of a local
 * file and the address of any other, as in messages and in Kettle's file name fields.
 */
public interface Location {
    static Location of(Path file) {
        return new LocalLocation(file.toAbsolutePath().normalize());
    }

    /** As Kettle's variables show it, such as {@code file:///data/in put.csv}. */
    String uri();

    /** The last part of the path. */
    String name();

    /** What follows the last dot of the name; blank if there is none, or if the name starts with it. */
    default String extension() {
        int dot = name().lastIndexOf('.');
        return dot < 1 ? "" : name().substring(dot + 1);
    }

    /** The address of the top folder, such as {@code file:///} or {@code zip:file:///a.zip!/}. */
    default String rootUri() throws IOException {
        Optional<Location> parent = parent();
        return parent.isPresent() ? parent.get().rootUri() : uri();
    }

    Optional<Location> parent() throws IOException;

    /** A file below this folder, by a name or a relative path with slashes. It need not exist. */
    Location child(String path) throws IOException;

    /** Present for a plain local file or folder. */
    Optional<Path> localPath();

    boolean exists() throws IOException;

    boolean isFolder() throws IOException;

    boolean isHidden() throws IOException;

    /** In bytes; -1 where only reading tells, as behind a gz: address. */
    long size() throws IOException;

    /** In milliseconds since 1970. */
    long lastModified() throws IOException;

    /** A folder's content, sorted by name. */
    List<Location> children() throws IOException;

    /** An unbuffered stream of the content. */
    InputStream read() throws IOException;
}
