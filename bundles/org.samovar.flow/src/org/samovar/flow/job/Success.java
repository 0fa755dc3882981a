package org.samovar.flow.job;

import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;

@Entry(name = "Success", category = Entry.Category.GENERAL, summary = "Clears all errors and is true.")
public record Success() implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) {
        return previous.with(true, 0);
    }
}
