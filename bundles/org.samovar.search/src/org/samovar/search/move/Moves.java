package org.samovar.search.move;

import java.nio.file.Path;
import java.util.Map;

/** Files and folders, each with the place that it goes to. */
public record Moves(Map<Path, Path> destinations) {
    /** Where a path is afterwards. */
    Path apply(Path path) {
        return destinations.entrySet().stream()
                .filter(move -> path.startsWith(move.getKey()))
                .findFirst()
                .map(move -> move.getValue().resolve(move.getKey().relativize(path)))
                .orElse(path);
    }

    /** Whether the file goes to another folder, rather than with its own. */
    boolean leavesFolder(Path file) {
        return !apply(file).getParent().equals(apply(file.getParent()));
    }
}
