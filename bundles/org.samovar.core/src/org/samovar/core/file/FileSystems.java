package org.samovar.core.file;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.core.variable.Variables;

/**
 * Local files through the JDK, files inside archives through Commons VFS, and files on servers through the bundle that
 * serves their scheme. The last two load only if one is named.
 */
public final class FileSystems implements FileAccess, Closeable {
    private static final List<String> ARCHIVE_SCHEMES = List.of("zip", "jar", "tar", "tgz", "tbz2", "gz", "bz2");
    private static final int MAX_NESTING = 16;

    private final Resources resources;
    private final RemoteSchemes remote;
    private Archives archives;

    public FileSystems() {
        this(FileSystems.class.getClassLoader(), Map.of());
    }

    /** The loader serves {@code classpath:} addresses. */
    public FileSystems(ClassLoader loader, Map<String, Supplier<RemoteFiles>> schemes) {
        resources = new Resources(loader);
        remote = new RemoteSchemes(schemes);
    }

    /** The same files, with servers reached by a run's variables. Runs do not learn each other's passwords. */
    public FileAccess forRun(Map<String, String> variables, AtomicBoolean cancelled) {
        RemoteFiles.Scope scope =
                new RemoteFiles.Scope(new Variables(variables), cancelled, Optional.of(remote.ownScope()));
        return name -> resolve(name, scope);
    }

    /** Reads through the URL's own handler, so a file in a nested archive needs no copy. */
    public Location resolve(URL url) throws IOException {
        return url.getProtocol().equals("file") ? resolve(url.toExternalForm()) : resources.add(url);
    }

    @Override
    public Location resolve(String name) throws IOException {
        return resolve(name, remote.ownScope());
    }

    private Location resolve(String name, RemoteFiles.Scope scope) throws IOException {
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
        return locate(address, scope);
    }

    /** Closes the archives and connections that are still open, and deletes the copies made of nested ones. */
    @Override
    public synchronized void close() throws IOException {
        if (archives != null) {
            archives.close();
        }
        remote.close();
    }

    /** Looks at the whole address, since cutting it at a ! could part a password from the @ that gives it away. */
    private void checkSchemes(String address) throws IOException {
        String rest = address;
        String scheme = Addresses.scheme(rest);
        for (int depth = 1; ARCHIVE_SCHEMES.contains(scheme); depth++) {
            if (depth > MAX_NESTING) {
                throw new IOException("An address may nest at most " + MAX_NESTING + " archives.");
            }
            rest = rest.substring(scheme.length() + 1);
            scheme = Addresses.scheme(rest);
        }
        if (!scheme.isEmpty()
                && !scheme.equals("file")
                && !remote.names().contains(scheme)
                && rest.startsWith("/", scheme.length() + 1)) {
            throw new IOException("Cannot open " + Addresses.withoutSecrets(address) + ": the scheme '" + scheme
                    + "' is not supported. Expected a path, or one of file, classpath, "
                    + Stream.concat(ARCHIVE_SCHEMES.stream(), remote.names().stream())
                            .collect(Collectors.joining(", "))
                    + ".");
        }
    }

    private Location locate(String address, RemoteFiles.Scope scope) throws IOException {
        String scheme = Addresses.scheme(address);
        if (remote.names().contains(scheme) && address.startsWith("/", scheme.length() + 1)) {
            return remote.serving(scheme).locate(address, scope);
        }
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
                archives(), scheme, locate(archive.startsWith("//") ? "file:" + archive : archive, scope), path);
    }

    private synchronized Archives archives() {
        if (archives == null) {
            archives = new Archives();
        }
        return archives;
    }
}
