package org.samovar.repository;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Repository;
import org.samovar.model.xml.Tag;

/** A repository that can be changed. Threads may share it. Each change is made whole or not at all. */
public interface Store extends Repository, Closeable {
    /**
     * Adds or replaces a transformation or job, and gives it the item's name. Missing folders are made.
     *
     * @param replacesConnection which of its connections replace those of the same name that the repository shares
     */
    void save(Item item, byte[] xml, Predicate<String> replacesConnection) throws IOException;

    /** Makes the folders above it too. */
    void createFolder(String path) throws IOException;

    /** Renames or moves it. Nothing is replaced. */
    void move(Item from, Item to) throws IOException;

    /** A folder must be empty. */
    void delete(Item item) throws IOException;

    /** The connections that its objects share, as the children of an XML file's outermost element. */
    byte[] sharedConnections() throws IOException;

    /** Folders first. */
    default List<Item> list(String folder) throws IOException {
        List<Item> items = new ArrayList<>();
        folders(folder).forEach(name -> items.add(new Item(folder, name, null)));
        for (FlowKind kind : List.of(FlowKind.JOB, FlowKind.TRANSFORMATION)) {
            names(folder, kind).forEach(name -> items.add(new Item(folder, name, kind)));
        }
        return items;
    }

    /** The transformations and jobs in a folder and all below it. */
    default List<Item> listAll(String folder) throws IOException {
        List<Item> items = new ArrayList<>();
        for (Item item : list(folder)) {
            items.addAll(item.isFolder() ? listAll(item.path()) : List.of(item));
        }
        return items;
    }

    /** Empty if there is no such object. */
    default Optional<byte[]> read(Item item) throws IOException {
        Optional<Location> found = find(item.folder(), item.name(), item.kind());
        if (found.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream in = found.get().read()) {
            return Optional.of(in.readAllBytes());
        }
    }

    /** The XML with the item's name and folder. */
    static Tag named(Item item, byte[] xml) {
        Tag flow = Tag.read(xml);
        if (!flow.name().equalsIgnoreCase(item.checked().kind().toString())) {
            throw new SamovarException("This is no " + item.kind() + ": it starts with <" + flow.name() + ">.");
        }
        String head = item.kind() == FlowKind.JOB ? "" : "info/";
        Map.of("name", item.name(), "directory", item.folder()).forEach((tag, text) -> {
            if (!flow.text(head + tag).equals(text)) {
                flow.set(head + tag, text);
            }
        });
        return flow;
    }
}
