package org.samovar.engine.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.samovar.core.SamovarException;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Repository;
import org.samovar.engine.entry.ChildReference;

/** Finds the transformations and jobs that another names. One that has not changed is not read again. */
public final class Children {
    private static final int MOST_KEPT = 200;

    private final FileAccess files;
    private final Loader loader;
    private final Optional<Repository> repository;
    private final Map<String, FlowFile> loaded = new LinkedHashMap<>(16, 0.75f, true);

    /** A place to look. */
    private record Candidate(Location location, Optional<String> repositoryFolder) {}

    Children(FileAccess files, Loader loader, Optional<Repository> repository) {
        this.files = files;
        this.loader = loader;
        this.repository = repository;
    }

    public FlowFile find(ChildReference reference, FlowKind kind, FlowFile parent) throws IOException {
        Search search = new Search(kind, parent);
        Candidate found = search.find(reference);
        if (found == null) {
            throw new SamovarException(
                    search.tried.isEmpty()
                            ? "No " + kind + " is named."
                            : "The " + kind + " was not found. Tried: " + String.join(", ", search.tried) + ".");
        }
        return load(found).require(kind);
    }

    private synchronized FlowFile load(Candidate found) throws IOException {
        Location location = found.location();
        String version = location.uri() + " " + location.size() + " " + location.lastModified() + " "
                + found.repositoryFolder().orElse("");
        FlowFile file = loaded.get(version);
        if (file == null) {
            file = loader.read(location, found.repositoryFolder());
            loaded.put(version, file);
        }
        if (loaded.size() > MOST_KEPT) {
            loaded.remove(loaded.keySet().iterator().next());
        }
        return file;
    }

    /** Each method gives null if it finds nothing. */
    private final class Search {
        private final FlowKind kind;
        private final FlowFile parent;
        private final Set<String> tried = new LinkedHashSet<>();
        private final List<Location> misses = new ArrayList<>();

        Search(FlowKind kind, FlowFile parent) {
            this.kind = kind;
            this.parent = parent;
        }

        Candidate find(ChildReference reference) throws IOException {
            String name = reference.name();
            String file = reference.file();
            Candidate found = name.isEmpty() ? null : inRepository(reference.folder(), name);
            if (found == null && !file.isEmpty() && !(reference.prefersName() && !name.isEmpty())) {
                found = asFile(file);
                found = found == null ? inRepository(file.startsWith("/") ? "/" : "", file) : found;
            } else if (found == null && !name.isEmpty()) {
                found = byNameAmongFiles(reference.folder(), name);
                found = found == null && !file.isEmpty() ? asFile(file) : found;
            }
            return found == null ? inOtherLetterCase() : found;
        }

        private Candidate inRepository(String folder, String name) throws IOException {
            if (repository.isEmpty() || isAddress(folder) || isAddress(name)) {
                return null;
            }
            boolean relative =
                    !folder.startsWith("/") && parent.repositoryFolder().isPresent();
            Candidate found = relative
                    ? inRepository(RepositoryPath.of(parent.repositoryFolder().get() + "/" + folder, name))
                    : null;
            return found == null ? inRepository(RepositoryPath.of(folder, name)) : found;
        }

        private Candidate inRepository(RepositoryPath path) throws IOException {
            Repository source = repository.orElseThrow();
            tried.add(path.name() + " in " + path.folder() + " of the repository " + source.name());
            return source.find(path.folder(), path.name(), kind)
                    .map(location -> new Candidate(location, Optional.of(path.folder())))
                    .orElse(null);
        }

        /** Kettle looks only in the working folder, so for a plain local job that comes first. */
        private Candidate asFile(String name) throws IOException {
            String path = name.replace('\\', '/');
            if (path.startsWith("/") || isAddress(path)) {
                return at(files.resolve(name));
            }
            boolean local = parent.location().localPath().isPresent();
            Candidate found = local ? at(files.resolve(path)) : null;
            found = found == null ? at(folderOfParent().child(path)) : found;
            return found == null && !local ? at(files.resolve(path)) : found;
        }

        /** Files that were exported from a repository keep its folders, or all stand in one. */
        private Candidate byNameAmongFiles(String folder, String name) throws IOException {
            if (folder.isEmpty()) {
                return asFile(name);
            }
            Candidate found = asFile(folder + "/" + name);
            if (found != null || isAddress(folder)) {
                return found;
            }
            Optional<Location> root = Optional.of(folderOfParent());
            for (String part : parent.model().getDirectory().split("/")) {
                root = part.isEmpty() || root.isEmpty() ? root : root.get().parent();
            }
            found = root.isEmpty() ? null : at(root.get().child(folder + "/" + name));
            return found == null ? at(folderOfParent().child(name)) : found;
        }

        private Candidate at(Location location) throws IOException {
            boolean complete = location.name().toLowerCase(Locale.ROOT).endsWith(kind.extension());
            Location file = complete || location.exists() && !location.isFolder()
                    ? location
                    : files.resolve(location.uri() + kind.extension());
            if (file.exists()) {
                return new Candidate(file, Optional.empty());
            }
            tried.add(file.toString());
            misses.add(file);
            return null;
        }

        /** Projects that were made on Windows spell names in any case. */
        private Candidate inOtherLetterCase() throws IOException {
            for (Location miss : misses) {
                Location match = ignoringCase(miss);
                if (match != null) {
                    return new Candidate(match, Optional.empty());
                }
            }
            return null;
        }

        private Location ignoringCase(Location location) throws IOException {
            if (location.exists()) {
                return location;
            }
            Location folder = location.parent().isEmpty()
                    ? null
                    : ignoringCase(location.parent().get());
            if (folder == null || !folder.isFolder()) {
                return null;
            }
            List<Location> matches = new ArrayList<>(folder.children());
            matches.removeIf(child -> !child.name().equalsIgnoreCase(location.name()));
            return matches.size() == 1 ? matches.get(0) : null;
        }

        private Location folderOfParent() throws IOException {
            return parent.location().parent().orElse(parent.location());
        }

        private static boolean isAddress(String name) {
            return name.contains(":");
        }
    }
}
