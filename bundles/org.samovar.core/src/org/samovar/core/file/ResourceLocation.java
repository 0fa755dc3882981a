package org.samovar.core.file;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A file on a class path or behind a URL, which is read in place. Such a place cannot be listed.
 *
 * @param root the start of every address in that place, such as {@code classpath:/}
 * @param path the rest of the address, without escapes
 * @param finder gives the URL of a path, or null
 */
record ResourceLocation(String root, String path, Function<String, URL> finder) implements Location {
    static Location of(String root, String path, Function<String, URL> finder) throws IOException {
        return new ResourceLocation(root, Addresses.normalize(path, root), finder);
    }

    @Override
    public String uri() {
        return root + Addresses.encode(path);
    }

    @Override
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public Optional<Location> parent() throws IOException {
        return path.isEmpty() ? Optional.empty() : Optional.of(child(".."));
    }

    @Override
    public Location child(String name) throws IOException {
        return of(root, path + "/" + name, finder);
    }

    @Override
    public Optional<Path> localPath() {
        return Optional.empty();
    }

    @Override
    public boolean exists() throws IOException {
        try {
            read().close();
            return true;
        } catch (FileNotFoundException _) {
            return false;
        }
    }

    @Override
    public boolean isFolder() {
        return false;
    }

    @Override
    public boolean isHidden() {
        return false;
    }

    @Override
    public long size() {
        return -1;
    }

    @Override
    public long lastModified() {
        return 0;
    }

    @Override
    public List<Location> children() throws IOException {
        throw new IOException("The files in " + this + " cannot be listed.");
    }

    @Override
    public InputStream read() throws IOException {
        URL url = finder.apply(path);
        if (url == null) {
            throw FileErrors.missing(this);
        }
        URLConnection connection = url.openConnection();
        // A cached connection would keep its jar open for ever.
        connection.setUseCaches(false);
        try {
            return connection.getInputStream();
        } catch (FileNotFoundException | NoSuchFileException _) {
            throw FileErrors.missing(this);
        }
    }

    @Override
    public String toString() {
        return root.contains("@") ? Addresses.withoutSecrets(uri()) : uri();
    }
}
