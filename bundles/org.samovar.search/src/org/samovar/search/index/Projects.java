package org.samovar.search.index;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.samovar.core.variable.Variables;

/**
 * What the files of a workspace stand in.
 *
 * @param roots the folders of the projects and of their links, each with its name in the workspace
 * @param repositories the folders of the user's file repositories
 * @param variables those that every run starts with
 */
public record Projects(Map<Path, String> roots, List<Path> repositories, Variables variables) {
    /** The outermost, if projects are nested. */
    public Optional<Path> rootOf(Path path) {
        return roots.keySet().stream().filter(path::startsWith).min(Comparator.comparing(Path::getNameCount));
    }

    /** As the Project Explorer has it; outside the workspace, the whole path. */
    public String shown(Path path) {
        return rootOf(path)
                .map(root -> roots.get(root) + (root.equals(path) ? "" : "/" + Names.slashed(root.relativize(path))))
                .orElse(Names.slashed(path));
    }

    /** The reverse of {@link #shown}. Empty for a text that is only the end of a path. */
    Optional<Path> pathOf(String shown) {
        try {
            return roots.entrySet().stream()
                    .filter(root -> (shown + "/").startsWith(root.getValue() + "/"))
                    .findFirst()
                    .map(root -> Path.of(
                            root.getKey() + shown.substring(root.getValue().length())))
                    .or(() -> Optional.of(Path.of(shown)).filter(Path::isAbsolute))
                    .map(Path::normalize);
        } catch (InvalidPathException _) {
            return Optional.empty();
        }
    }
}
