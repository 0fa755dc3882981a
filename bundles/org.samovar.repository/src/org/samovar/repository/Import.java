package org.samovar.repository;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.samovar.core.SamovarException;

/** Files on their way into a repository. Each object is saved whole or not at all, and one that fails stops no other. */
public final class Import {
    private final Store store;
    private final List<Transfer.Part> parts = new ArrayList<>();
    private final List<Item> existing = new ArrayList<>();

    /** How many were imported, and a sentence on each thing that was not. */
    public record Report(int imported, List<String> problems) {}

    /** Only reads. */
    public Import(Store store, List<Path> files, String folder) throws IOException {
        this.store = store;
        for (Path file : files) {
            try {
                parts.addAll(Transfer.read(
                        Files.readAllBytes(file), file.getFileName().toString(), folder));
            } catch (SamovarException e) {
                throw new IOException("Cannot import " + file + ": " + e.getMessage(), e);
            }
        }
        for (Transfer.Part part : parts) {
            if (store.find(part.item().folder(), part.item().name(), part.item().kind())
                    .isPresent()) {
                existing.add(part.item());
            }
        }
    }

    /** Those that the repository has already. */
    public List<Item> existing() {
        return List.copyOf(existing);
    }

    /** A connection that the repository shares is never replaced: other objects rely on it. */
    public Report run(boolean replace) {
        Set<String> problems = new LinkedHashSet<>();
        int imported = 0;
        for (Transfer.Part part : parts) {
            try {
                if (replace || !existing.contains(part.item())) {
                    Transfer.otherConnections(store, part.xml())
                            .forEach(name -> problems.add("The repository's connection '" + name
                                    + "' was kept, though a file defines it in another way."));
                    store.save(part.item(), part.xml(), _ -> false);
                    imported++;
                }
            } catch (IOException | SamovarException e) {
                problems.add("The " + part.item() + " was not imported. " + SamovarException.describe(e));
            }
        }
        return new Report(imported, List.copyOf(problems));
    }
}
