package org.samovar.files;

import java.io.IOException;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Delete filenames from result",
        category = Entry.Category.FILES,
        summary = "Takes files off the result's list, and leaves them on disk.")
public record DeleteResultFiles(
        @Xml(".") @Label("Which files") ResultFileEntries.Choice choice) implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException {
        return previous.withFiles(previous.files().without(choice.of(previous))).withSuccess(true);
    }
}
