package org.samovar.files.check;

import java.io.IOException;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;

@Entry(name = "File exists", category = Entry.Category.CONDITIONS, summary = "Is true if a file or folder exists.")
public record FileExists(
        @Expand @Required @Refers(Refers.To.FILE) @Label("File")
        String filename) implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        return previous.with(exists(filename, run), 0);
    }

    static boolean exists(String name, EntryRun run) throws IOException {
        Location file = run.files().resolve(name);
        boolean exists = file.exists();
        run.log().write(LogLevel.DETAILED, file + (exists ? " exists." : " does not exist."));
        return exists;
    }
}
