package org.samovar.repository;

import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.engine.FlowKind;

/**
 * A transformation, a job or a folder in a repository.
 *
 * @param folder the one that holds it, such as {@code /} or {@code /sales}
 * @param kind null for a folder
 */
public record Item(String folder, String name, FlowKind kind) {
    public static final Item ROOT = new Item("/", "", null);

    public static Item folder(String path) {
        int slash = path.lastIndexOf('/');
        return new Item(slash <= 0 ? "/" : path.substring(0, slash), path.substring(slash + 1), null);
    }

    public boolean isFolder() {
        return kind == null;
    }

    public String path() {
        return (folder.equals("/") ? "" : folder) + "/" + name;
    }

    /** Refuses a name that would be taken for a path. */
    public Item checked() {
        if (name.isBlank()
                || name.matches("(?s)\\.+|.*[/\\\\].*")
                || Stream.of(folder.split("[/\\\\]")).anyMatch(".."::equals)) {
            throw new SamovarException(
                    "'" + path() + "' cannot be a name in a repository: it is blank, or has a slash or only dots.");
        }
        return this;
    }

    @Override
    public String toString() {
        return (isFolder() ? "folder" : kind.toString()) + " " + path();
    }
}
