package org.samovar.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.RowArguments;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** A line of an entry's list: a file, or a folder and a wildcard for the files in it. */
public record Place(
        @Xml("name") @Expand @Refers(Refers.To.FILE) @Label("File or folder")
        String name,

        @Xml("filemask") @Expand @Help("A regular expression that whole file names in the folder must match.")
        String wildcard) {
    /** The entry's own lines, or the first two fields of each result row. Those without a name are left out. */
    static List<Place> chosen(boolean fromRows, List<Place> own, Result previous, EntryRun run) {
        List<Place> places = new ArrayList<>(
                fromRows ? RowArguments.of(previous, run, row -> new Place(row.apply(0), row.apply(1))) : own);
        places.removeIf(place -> place.name().isBlank());
        return places;
    }

    List<Location> files(boolean required, boolean subfolders, EntryRun run) throws IOException {
        return new FileSelection(name, wildcard, "", required, subfolders).existing(run.files());
    }
}
