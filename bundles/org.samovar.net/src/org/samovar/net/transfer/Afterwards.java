package org.samovar.net.transfer;

import java.io.IOException;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.model.settings.Spelling;

/** What becomes of a local file once it is on the server. */
public enum Afterwards {
    @Spelling("nothing")
    KEEP,
    @Spelling("delete")
    DELETE,
    @Spelling("move")
    MOVE;

    /** Older files have only a switch for deleting. */
    Afterwards or(boolean delete) {
        return this == KEEP && delete ? DELETE : this;
    }

    /** A folder that files go into, which must exist unless it may be made. */
    static Location folder(String name, boolean create, FileAccess files, FileChanges changes) throws IOException {
        if (name.isBlank()) {
            throw new IOException("No folder is named to move the files to.");
        }
        Location folder = files.resolve(name);
        if (create) {
            changes.createFolder(folder);
        } else if (!folder.isFolder()) {
            throw new IOException("The folder " + folder + " does not exist.");
        }
        return folder;
    }

    /** The folder counts only for a move. */
    void apply(Location file, Location folder, FileChanges changes) throws IOException {
        if (this == DELETE) {
            changes.delete(file);
        } else if (this == MOVE) {
            changes.move(file, folder.child(file.name()));
        }
    }
}
