package org.samovar.files;

import java.io.IOException;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Create file",
        category = Entry.Category.FILES,
        summary = "Makes an empty file, and the folders above it.")
public record CreateFile(
        @Expand @Required @Refers(Refers.To.FILE) @Label("File")
        String filename,

        @Initial("Y") boolean failIfFileExists,

        @Xml("add_filename_result") @Label("Add the file to the result")
        boolean addToResult)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        Location file = run.files().resolve(filename);
        boolean exists = file.exists();
        if (!exists) {
            run.changes().write(file, true, true, _ -> {});
        } else if (failIfFileExists) {
            run.log().write(LogLevel.ERROR, "The file " + file + " exists already.");
        }
        return (addToResult ? previous.plus(run.resultFile(file)) : previous).withSuccess(!exists || !failIfFileExists);
    }
}
