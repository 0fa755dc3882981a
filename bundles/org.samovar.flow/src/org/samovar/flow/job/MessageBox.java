package org.samovar.flow.job;

import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Display msgbox info",
        category = Entry.Category.UTILITY,
        summary = "Logs a message, without waiting for anyone to read it.",
        keepsErrors = true)
public record MessageBox(
        @Xml("titremessage") @Expand String title,
        @Xml("bodymessage") @Expand @Shown(Shown.As.LINES) String message) implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) {
        run.log().write(LogLevel.BASIC, title.isEmpty() ? message : title + ": " + message);
        return previous.withSuccess(true);
    }
}
