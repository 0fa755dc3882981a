package org.samovar.core.file;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.vfs2.FileObject;

/**
 * A file or folder inside an archive, which may itself be inside one.
 *
 * @param path from the archive's root, with a leading slash
 */
record ArchiveLocation(Archives archives, String scheme, Location archive, String path) implements Location {
    /** Takes a path with any slashes, dots and double dots. */
    static Location of(Archives archives, String scheme, Location archive, String path) throws IOException {
        return new ArchiveLocation(archives, scheme, archive, "/" + Addresses.normalize(path, archive));
    }

    @Override
    public Location child(String name) throws IOException {
        return of(archives, scheme, archive, path + "/" + name);
    }

    @Override
    public String uri() {
        String outer = archive instanceof ArchiveLocation
                ? archive.uri()
                : archive.uri().replace("!", "%21");
        return scheme + ":" + outer + "!" + Addresses.encode(path).replace("!", "%21");
    }

    @Override
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public Optional<Location> parent() throws IOException {
        return path.equals("/") ? archive.parent() : Optional.of(of(archives, scheme, archive, path + "/.."));
    }

    @Override
    public Optional<Path> localPath() {
        return Optional.empty();
    }

    @Override
    public boolean exists() throws IOException {
        return archive.exists() && archives.ask(this, FileObject::exists);
    }

    @Override
    public boolean isFolder() throws IOException {
        return archive.exists() && archives.ask(this, FileObject::isFolder);
    }

    @Override
    public boolean isHidden() {
        return false;
    }

    @Override
    public long size() throws IOException {
        requireExisting();
        return archives.ask(
                this, file -> file.isFolder() ? 0 : file.getContent().getSize());
    }

    @Override
    public long lastModified() throws IOException {
        requireExisting();
        // An archive need not hold an entry for each of its folders.
        return isFolder()
                ? archive.lastModified()
                : archives.ask(this, file -> file.getContent().getLastModifiedTime());
    }

    @Override
    public List<Location> children() throws IOException {
        requireExisting();
        List<Location> children = new ArrayList<>();
        for (FileObject child : archives.ask(this, FileObject::getChildren)) {
            children.add(of(archives, scheme, archive, child.getName().getPathDecoded()));
        }
        children.sort(Comparator.comparing(Location::name));
        return children;
    }

    @Override
    public InputStream read() throws IOException {
        requireExisting();
        if (scheme.equals("gz")) {
            return Compression.gunzip(archive);
        }
        if (scheme.equals("bz2")) {
            return bunzip();
        }
        if (isFolder()) {
            throw FileErrors.folder(this);
        }
        return archives.read(this);
    }

    @Override
    public String toString() {
        return uri();
    }

    /** VFS would stop in silence after the first of several streams, which is how parallel compressors write. */
    private InputStream bunzip() throws IOException {
        return Inflation.unpack(archive, in -> new BZip2CompressorInputStream(new BufferedInputStream(in), true));
    }

    /** Reads through all that VFS would unpack just to find this file, and so holds it against the limit. */
    void checkInflation() throws IOException {
        if (scheme.equals("tgz") || scheme.equals("tbz2") || archive instanceof ArchiveLocation) {
            try (InputStream in = scheme.equals("tgz")
                    ? Compression.gunzip(archive)
                    : scheme.equals("tbz2") ? bunzip() : archive.read()) {
                in.transferTo(OutputStream.nullOutputStream());
            }
        }
    }

    private void requireExisting() throws IOException {
        if (!exists()) {
            throw FileErrors.missing(archive.exists() ? this : archive);
        }
    }
}
