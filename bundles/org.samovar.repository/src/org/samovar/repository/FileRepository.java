package org.samovar.repository;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.samovar.core.file.Descendant;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowKind;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.Connector;
import org.samovar.model.xml.Tag;

/** A repository that is a tree of folders with .ktr and .kjb files. */
public record FileRepository(String name, Location root) implements Store {
    @Override
    public Optional<Location> find(String folder, String object, FlowKind kind) throws IOException {
        Location file = root.child(folder + "/" + object + kind.extension());
        return file.exists() ? Optional.of(file) : Optional.empty();
    }

    @Override
    public List<String> folders(String folder) throws IOException {
        return content(folder).stream()
                .filter(Descendant::isFolder)
                .map(Descendant::path)
                .filter(path -> !path.startsWith("."))
                .toList();
    }

    @Override
    public List<String> names(String folder, FlowKind kind) throws IOException {
        return content(folder).stream()
                .filter(below -> !below.isFolder() && below.path().endsWith(kind.extension()))
                .map(below -> below.path().substring(0, below.path().lastIndexOf('.')))
                .toList();
    }

    @Override
    public List<ConnectionSpec> connections() throws IOException {
        return Connector.connectionsIn(sharedConnections());
    }

    /** Each is in a .kdb file in the top folder. */
    @Override
    public byte[] sharedConnections() throws IOException {
        Tag all = Tag.create("connections");
        for (Location file : root.children()) {
            if (file.extension().equals("kdb")) {
                all.add(Tag.read(Files.readAllBytes(FileChanges.pathOf(file))));
            }
        }
        return all.write();
    }

    /** A connection stays in the file, and also replaces its .kdb file if it has one, which would otherwise win. */
    @Override
    public void save(Item item, byte[] xml, Predicate<String> replacesConnection) throws IOException {
        Tag flow = Store.named(item, xml);
        FileChanges.replace(locate(item), flow.write());
        for (Tag connection : flow.all("connection")) {
            Optional<Location> shared = root.children().stream()
                    .filter(file -> file.name().equalsIgnoreCase(connection.text("name") + ".kdb"))
                    .findFirst();
            if (shared.isPresent() && replacesConnection.test(connection.text("name"))) {
                FileChanges.replace(shared.get(), connection.write());
            }
        }
    }

    @Override
    public void createFolder(String path) throws IOException {
        Files.createDirectories(pathOf(Item.folder(path)));
    }

    @Override
    public void move(Item from, Item to) throws IOException {
        if (locate(to).exists() && !Files.isSameFile(pathOf(from), pathOf(to))) {
            throw new IOException("The " + to + " exists already.");
        }
        Files.createDirectories(pathOf(to).getParent());
        Files.move(pathOf(from), pathOf(to));
        if (!to.isFolder()) {
            save(to, Files.readAllBytes(pathOf(to)), _ -> false);
        }
    }

    @Override
    public void delete(Item item) throws IOException {
        try {
            Files.delete(pathOf(item));
        } catch (DirectoryNotEmptyException e) {
            throw new IOException("The " + item + " is not empty.", e);
        }
    }

    @Override
    public void close() {
        // Nothing is held open.
    }

    private Location locate(Item item) throws IOException {
        return root.child(
                item.checked().path() + (item.isFolder() ? "" : item.kind().extension()));
    }

    private Path pathOf(Item item) throws IOException {
        return FileChanges.pathOf(locate(item));
    }

    private List<Descendant> content(String folder) throws IOException {
        Location location = root.child(folder);
        if (!location.isFolder()) {
            throw new IOException("The repository " + name + " has no folder " + folder + ".");
        }
        return Descendant.of(location, false);
    }
}
