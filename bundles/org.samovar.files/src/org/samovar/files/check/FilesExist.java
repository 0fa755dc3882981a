package org.samovar.files.check;

import java.io.IOException;
import java.util.List;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.files.Named;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Checks if files exist",
        category = Entry.Category.CONDITIONS,
        summary = "Is true if all of some files exist.")
public record FilesExist(@Xml("fields/field") List<Named> files) implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        long missing = 0;
        for (Named file : files) {
            missing += FileExists.exists(file.name(), run) ? 0 : 1;
        }
        return previous.with(missing == 0, run.variables().isOn(FolderIsEmpty.FALSE_IS_AN_ERROR) ? missing : 0);
    }
}
