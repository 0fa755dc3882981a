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
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Entry(name = "Create a folder", category = Entry.Category.FILES, summary = "Makes a folder, and those above it.")
public record CreateFolder(
        @Xml("foldername") @Expand @Required @Refers(Refers.To.FOLDER)
        String folder,

        @Xml("fail_of_folder_exists") @Initial("Y") boolean failIfFolderExists)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        Location location = run.files().resolve(folder);
        boolean exists = location.exists();
        if (!exists) {
            run.changes().createFolder(location);
        } else if (failIfFolderExists) {
            run.log().write(LogLevel.ERROR, location + " exists already.");
        }
        return previous.withSuccess(!exists || !failIfFolderExists);
    }
}
