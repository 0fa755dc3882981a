package org.samovar.files;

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
import org.samovar.model.settings.Xml;

@Entry(name = "Delete file", category = Entry.Category.FILES, summary = "Deletes one file.")
public record DeleteFile(
        @Expand @Required @Refers(Refers.To.FILE) @Label("File")
        String filename,

        @Xml("fail_if_file_not_exists") boolean failIfFileIsMissing)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        Location file = run.files().resolve(filename);
        if (!file.exists() && failIfFileIsMissing) {
            run.log().write(LogLevel.ERROR, "The file " + file + " does not exist.");
            return previous.withSuccess(false);
        }
        run.changes().delete(file);
        return previous.withSuccess(true);
    }
}
