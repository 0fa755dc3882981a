package org.samovar.files;

import java.io.IOException;
import org.samovar.core.file.Location;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.TimeStamp;

/** Finds the places that entries put files into. */
public final class Folders {
    private Folders() {}

    public static Location require(String name, boolean create, EntryRun run) throws IOException {
        return require(run.files().resolve(name), create, run);
    }

    public static Location require(Location folder, boolean create, EntryRun run) throws IOException {
        if (create) {
            run.changes().createFolder(folder);
        } else if (!folder.isFolder()) {
            throw new IOException("There is no folder " + folder + ".");
        }
        return folder;
    }

    /** A name beside the file that is not taken: its own with the time added. */
    public static Location unusedName(Location file, String mask, boolean beforeExtension, EntryRun run)
            throws IOException {
        TimeStamp stamp = new TimeStamp(false, false, true, mask);
        Location unused = file;
        for (long millis = run.clock().millis(); unused.exists(); millis++) {
            unused = file.parent().orElseThrow().child(stamp.addTo(file.name(), beforeExtension, millis));
        }
        return unused;
    }
}
