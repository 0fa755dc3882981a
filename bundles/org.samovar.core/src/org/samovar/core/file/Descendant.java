package org.samovar.core.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A file or folder below another.
 *
 * @param path the way down to it, with slashes
 */
public record Descendant(Location location, String path, boolean isFolder) {
    /** By name, each folder before its content. Broken links are left out. */
    public static List<Descendant> of(Location folder, boolean subfolders) throws IOException {
        List<Descendant> found = new ArrayList<>();
        collect(folder, "", subfolders, found);
        return found;
    }

    private static void collect(Location folder, String prefix, boolean subfolders, List<Descendant> found)
            throws IOException {
        for (Location child : folder.children()) {
            // One look settles the usual case.
            boolean isFile = child.localPath().filter(Files::isRegularFile).isPresent();
            boolean isFolder = !isFile && child.isFolder();
            if (isFile || isFolder || child.exists()) {
                found.add(new Descendant(child, prefix + child.name(), isFolder));
            }
            if (isFolder && subfolders && !linksBack(child)) {
                collect(child, prefix + child.name() + "/", true, found);
            }
        }
    }

    /** Whether this is a link to a folder on the way here, whose files would come again and again. */
    private static boolean linksBack(Location folder) throws IOException {
        Path path = folder.localPath().orElse(null);
        if (path == null || !Files.isSymbolicLink(path)) {
            return false;
        }
        for (Path above = path.getParent(); above != null; above = above.getParent()) {
            if (Files.isSameFile(above, path)) {
                return true;
            }
        }
        return false;
    }
}
