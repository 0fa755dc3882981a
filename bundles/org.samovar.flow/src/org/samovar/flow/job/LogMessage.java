package org.samovar.flow.job;

import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Write to log",
        category = Entry.Category.UTILITY,
        summary = "Writes a message to the log.",
        keepsErrors = true)
public record LogMessage(
        @Xml("loglevel") @Default("Basic") @Lenient LogLevel level,
        @Xml("logsubject") @Expand String subject,
        @Xml("logmessage") @Expand @Shown(Shown.As.LINES) String message)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) {
        if (!message.isEmpty()) {
            run.log().about(subject.isEmpty() ? run.name() : subject).write(level, message);
        }
        return previous.withSuccess(true);
    }
}
