package org.samovar.repository;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.samovar.core.file.Location;

/** An object of a database repository, as the XML that was made of its rows. */
public final class StoredLocation implements Location {
    private final String repository;
    private final Item item;
    private final byte[] xml;

    public StoredLocation(String repository, Item item, byte[] xml) {
        this.repository = repository;
        this.item = item;
        this.xml = xml;
    }

    public Item item() {
        return item;
    }

    @Override
    public String uri() {
        return repository + ":" + item.path() + item.kind().extension();
    }

    @Override
    public String name() {
        return item.name() + item.kind().extension();
    }

    @Override
    public Optional<Location> parent() {
        return Optional.empty();
    }

    /** No file stands beside it, so a path is one from the working folder. */
    @Override
    public Location child(String path) {
        return Location.of(Path.of(path));
    }

    @Override
    public Optional<Path> localPath() {
        return Optional.empty();
    }

    @Override
    public boolean exists() {
        return true;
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
        return xml.length;
    }

    /** No time, but it changes with the content, and that is what callers compare. */
    @Override
    public long lastModified() {
        return Integer.toUnsignedLong(Arrays.hashCode(xml));
    }

    @Override
    public List<Location> children() {
        return List.of();
    }

    @Override
    public InputStream read() {
        return new ByteArrayInputStream(xml);
    }

    @Override
    public String toString() {
        return uri();
    }
}
