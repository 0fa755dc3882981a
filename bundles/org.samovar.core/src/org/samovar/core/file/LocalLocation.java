package org.samovar.core.file;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A file or folder of this machine, by its absolute path. */
record LocalLocation(Path path) implements Location {
    @Override
    public String uri() {
        String slashed = path.toString().replace(File.separatorChar, '/');
        return (slashed.startsWith("/") ? "file://" : "file:///") + Addresses.encode(slashed);
    }

    @Override
    public String name() {
        return path.getFileName() == null ? "" : path.getFileName().toString();
    }

    @Override
    public Optional<Location> parent() {
        return path.getParent() == null ? Optional.empty() : Optional.of(new LocalLocation(path.getParent()));
    }

    @Override
    public Location child(String name) throws IOException {
        return new LocalLocation(Addresses.path(path + "/" + name));
    }

    @Override
    public Optional<Path> localPath() {
        return Optional.of(path);
    }

    /** A file behind a folder that may not be entered is an error, lest an optional input be skipped in silence. */
    @Override
    public boolean exists() throws IOException {
        try {
            Files.readAttributes(path, BasicFileAttributes.class);
            return true;
        } catch (AccessDeniedException e) {
            throw FileErrors.reading(this, e);
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public boolean isFolder() {
        return Files.isDirectory(path);
    }

    @Override
    public boolean isHidden() {
        return path.toFile().isHidden();
    }

    @Override
    public long size() throws IOException {
        return attributes().size();
    }

    @Override
    public long lastModified() throws IOException {
        return attributes().lastModifiedTime().toMillis();
    }

    /** Leaves out staged output, which a step that reads the folder must not take for input. */
    @Override
    public List<Location> children() throws IOException {
        List<Location> children = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
            for (Path entry : entries) {
                if (!StageNames.isStage(entry.getFileName().toString())) {
                    children.add(new LocalLocation(entry));
                }
            }
        } catch (IOException e) {
            throw FileErrors.reading(this, e);
        }
        children.sort(Comparator.comparing(Location::toString));
        return children;
    }

    @Override
    public InputStream read() throws IOException {
        if (isFolder()) {
            throw FileErrors.folder(this);
        }
        try {
            return Files.newInputStream(path);
        } catch (IOException e) {
            throw FileErrors.reading(this, e);
        }
    }

    @Override
    public String toString() {
        return path.toString();
    }

    private BasicFileAttributes attributes() throws IOException {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class);
        } catch (IOException e) {
            throw FileErrors.reading(this, e);
        }
    }
}
