package org.samovar.repository;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.samovar.core.file.Descendant;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Repository;

/** A repository that is a tree of folders with .ktr and .kjb files. */
public record FileRepository(String name, Location root) implements Repository {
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

    private List<Descendant> content(String folder) throws IOException {
        Location location = root.child(folder);
        if (!location.isFolder()) {
            throw new IOException("The repository " + name + " has no folder " + folder + ".");
        }
        return Descendant.of(location, false);
    }
}
