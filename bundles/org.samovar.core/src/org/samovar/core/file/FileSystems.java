package org.samovar.core.file;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.util.List;

/** Local files through the JDK, and files inside archives through Commons VFS, which loads only if one is named. */
public final class FileSystems implements FileAccess, Closeable {
    private static final List<String> ARCHIVE_SCHEMES = List.of("zip", "jar", "tar", "tgz", "tbz2", "gz", "bz2");
    private static final int MAX_NESTING = 16;

    private final Resources resources;
    private Archives archives;

    public FileSystems() {
        this(FileSystems.class.getClassLoader());
    }

    /** The loader serves {@code classpath:} addresses. */
    public FileSystems(ClassLoader loader) {
        resources = new Resources(loader);
    }

    /** Reads through the URL's own handler, so a file in a nested archive needs no copy. */
    public Location resolve(URL url) throws IOException {
        return url.getProtocol().equals("file") ? resolve(url.toExternalForm()) : resources.add(url);
    }

    @Override
    public Location resolve(String name) throws IOException {
        if (name.isBlank()) {
            throw new IOException("The file name is empty.");
        }
        if (name.startsWith("\\\\") && File.separatorChar == '/') {
            throw new IOException(name + " is on a Windows share. Mount it, and give the path of the mount.");
        }
        // As in Kettle, a backslash separates folders on every system.
        String address = name.replace('\\', '/');
        Location resource = resources.find(address);
        if (resource != null) {
            return resource;
        }
        checkSchemes(address);
        return locate(address);
    }

    /** Closes the archives that are still open, and deletes the copies made of nested ones. */
    @Override
    public synchronized void close() throws IOException {
        if (archives != null) {
            archives.close();
        }
    }

    /** Looks at the whole address, since cutting it at a ! could part a password from the @ that gives it away. */
    private static void checkSchemes(String address) throws IOException {
        String rest = address;
        String scheme = Addresses.scheme(rest);
        for (int depth = 1; ARCHIVE_SCHEMES.contains(scheme); depth++) {
            if (depth > MAX_NESTING) {
                throw new IOException("An address may nest at most " + MAX_NESTING + " archives.");
            }
            rest = rest.substring(scheme.length() + 1);
            scheme = Addresses.scheme(rest);
        }
        if (!scheme.isEmpty() && !scheme.equals("file") && rest.startsWith("/", scheme.length() + 1)) {
            throw new IOException("Cannot open " + Addresses.withoutSecrets(address) + ": the scheme '" + scheme
                    + "' is not supported. Expected a path, or one of file, classpath, "
                    + String.join(", ", ARCHIVE_SCHEMES)
                    + ".");
        }
    }

    private Location locate(String address) throws IOException {
        String scheme = Addresses.scheme(address);
        if (scheme.equals("file")) {
            return new LocalLocation(Addresses.addressedPath(address.substring("file:".length())));
        }
        if (!ARCHIVE_SCHEMES.contains(scheme)) {
            return new LocalLocation(Addresses.plainPath(address));
        }
        String rest = address.substring(scheme.length() + 1);
        int mark = rest.endsWith("!") || !rest.contains("!/") ? rest.lastIndexOf('!') : rest.lastIndexOf("!/");
        String archive = mark < 0 ? rest : rest.substring(0, mark);
        String path = mark < 0 ? "" : Addresses.decode(rest.substring(mark + 1));
        return ArchiveLocation.of(
                archives(), scheme, locate(archive.startsWith("//") ? "file:" + archive : archive), path);
    }

    private synchronized Archives archives() {
        if (archives == null) {
            archives = new Archives();
        }
        return archives;
    }
}
