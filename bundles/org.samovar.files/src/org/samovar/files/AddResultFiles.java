package org.samovar.files;

import java.util.ArrayList;
import java.util.List;
import org.samovar.engine.Result;
import org.samovar.engine.ResultFile;
import org.samovar.engine.ResultFiles;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.entry.Tally;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Xml;

@Entry(name = "Add filenames to result", category = Entry.Category.FILES, summary = "Lists files for the next entries.")
public record AddResultFiles(
        @Xml("fields/field") @AppliesIf("!fromRows") @Label("Files")
        List<Place> places,

        boolean includeSubfolders,

        @Xml("arg_from_previous") @Label("Take the list from the result rows")
        boolean fromRows,

        @Xml("delete_all_before") @Label("Clear the result files first")
        boolean clear)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        Tally tally = Tally.ofAll(run);
        List<ResultFile> found = new ArrayList<>();
        for (Place place : Place.chosen(fromRows, places, previous, run)) {
            tally.attempt(
                    () -> place.files(true, includeSubfolders, run).forEach(file -> found.add(run.resultFile(file))));
        }
        return tally.judge(
                previous.withFiles((clear ? ResultFiles.NONE : previous.files()).plus(ResultFiles.of(found))));
    }
}
