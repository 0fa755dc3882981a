package org.samovar.net.transfer;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** A session with an SFTP or FTP server, for one thread. Paths have slashes, and may be relative to its current folder. */
interface Remote extends Closeable {
    /** What a path leads to. */
    record Details(boolean isFolder, long size, long lastModified) {}

    /** A name in a folder, as the server gave it. A link is not followed. */
    record Listed(String name, boolean isFolder, boolean isLink) {}

    /** Empty if there is no such file or folder. */
    Optional<Details> details(String path) throws IOException;

    List<Listed> list(String folder) throws IOException;

    /** The stream fails unless all of the file arrives. Until it is closed, the session can do nothing else. */
    InputStream read(String path) throws IOException;

    /** Returns when the server has confirmed all of the content. */
    void store(String path, InputStream content) throws IOException;

    /** Some servers refuse to replace a file this way. */
    void rename(String from, String to) throws IOException;

    /** Gives a file the permissions of another, if that exists and the protocol has them. */
    default void copyPermissions(String from, String to) throws IOException {}

    void delete(String path, boolean isFolder) throws IOException;

    void makeFolder(String path) throws IOException;

    void enter(String folder) throws IOException;

    @Override
    void close();
}
