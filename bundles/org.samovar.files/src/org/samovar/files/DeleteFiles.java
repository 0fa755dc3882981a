package org.samovar.files;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Tally;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Xml;

@Entry(name = "Delete files", category = Entry.Category.FILES, summary = "Deletes files by name or by wildcard.")
public record DeleteFiles(
        @Xml("fields/field") @AppliesIf("!fromRows") @Label("Files")
        List<Place> places,

        boolean includeSubfolders,

        @Xml("arg_from_previous") @Label("Take the list from the result rows")
        boolean fromRows)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        // Without the wildcard field, a row that names a folder would empty it.
        if (fromRows && previous.rows().stream().anyMatch(row -> row.schema().size() < 2)) {
            throw new SamovarException("Each result row needs two fields: a file or folder, and a wildcard.");
        }
        Tally tally = Tally.ofAll(run);
        for (Place place : Place.chosen(fromRows, places, previous, run)) {
            tally.attempt(() -> {
                for (Location file : place.files(false, includeSubfolders, run)) {
                    tally.attempt(() -> run.changes().delete(file));
                }
            });
        }
        return tally.judge(previous);
    }
}
