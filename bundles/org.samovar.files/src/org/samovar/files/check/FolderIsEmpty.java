package org.samovar.files.check;

import java.io.IOException;
import org.samovar.core.file.FileSelection;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Check if a folder is empty",
        category = Entry.Category.CONDITIONS,
        summary = "Is true if a folder holds no file.")
public record FolderIsEmpty(
        @Xml("foldername") @Expand @Required @Refers(Refers.To.FOLDER)
        String folder,

        boolean includeSubfolders,

        @Xml("specify_wildcard") @Label("Count only files that match")
        boolean usesWildcard,

        @Expand @AppliesIf("usesWildcard") @Help("A regular expression.")
        String wildcard)
        implements EntryLogic {
    static final String FALSE_IS_AN_ERROR = "KETTLE_COMPATIBILITY_SET_ERROR_ON_SPECIFIC_JOB_ENTRIES";

    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        Location location = run.files().resolve(folder);
        if (!location.isFolder()) {
            throw new IOException("There is no folder " + location + ".");
        }
        boolean empty = new FileSelection(folder, usesWildcard ? wildcard : "", "", false, includeSubfolders)
                .existing(run.files())
                .isEmpty();
        return previous.with(empty, !empty && run.variables().isOn(FALSE_IS_AN_ERROR) ? 1 : 0);
    }
}
