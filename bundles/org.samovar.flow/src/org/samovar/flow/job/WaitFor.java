package org.samovar.flow.job;

import java.util.concurrent.TimeUnit;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Entry(name = "Wait for", category = Entry.Category.CONDITIONS, summary = "Waits for a time.", keepsErrors = true)
public record WaitFor(
        @Xml("maximumTimeout") @Initial("0") long time,
        @Xml("scaletime") Unit unit) implements EntryLogic {
    /** What the time counts. */
    public enum Unit {
        @Spelling("0")
        SECONDS,
        @Spelling("1")
        MINUTES,
        @Spelling("2")
        HOURS
    }

    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        run.clock().sleep(TimeUnit.valueOf(unit.name()).toMillis(Math.max(0, time)));
        return previous.withSuccess(true);
    }
}
