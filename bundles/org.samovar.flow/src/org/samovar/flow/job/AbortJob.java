package org.samovar.flow.job;

import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Shown;

@Entry(
        name = "Abort job",
        category = Entry.Category.UTILITY,
        summary = "Logs a message and stops the job with an error.",
        keepsErrors = true)
public record AbortJob(@Expand @Shown(Shown.As.LINES) String message) implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) {
        run.log().write(LogLevel.ERROR, message.isEmpty() ? "Aborting the job." : message);
        run.stopJob();
        return previous.failed();
    }
}
