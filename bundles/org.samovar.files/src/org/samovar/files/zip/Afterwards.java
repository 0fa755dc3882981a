package org.samovar.files.zip;

import java.io.IOException;
import org.samovar.core.file.Location;
import org.samovar.engine.entry.EntryRun;
import org.samovar.files.Folders;
import org.samovar.model.settings.Spelling;

/** What becomes of the files that were packed, or of an archive that was unpacked. */
public enum Afterwards {
    @Spelling({"0", "-1"})
    KEEP,
    @Spelling("1")
    DELETE,
    @Spelling("2")
    MOVE;

    /** Null unless files are to be moved. Ask before the work, so that a missing folder costs nothing. */
    Location folder(String name, boolean create, EntryRun run) throws IOException {
        return this == MOVE ? Folders.require(name, create, run) : null;
    }

    void apply(Location file, Location folder, EntryRun run) throws IOException {
        if (this == DELETE) {
            run.changes().delete(file);
        } else if (this == MOVE) {
            run.changes().move(file, folder.child(file.name()));
        }
    }
}
