package org.samovar.files.check;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Entry(name = "Wait for file", category = Entry.Category.FILES, summary = "Waits until a file exists.")
public record WaitForFile(
        @Expand @Required @Refers(Refers.To.FILE) @Label("File")
        String filename,

        @Xml("maximum_timeout") @Initial("0") @Label("Time-out in seconds (0 for none)")
        long timeout,

        @Xml("check_cycle_time") @Default("60") @Label("Seconds between checks")
        long cycle,

        boolean successOnTimeout,

        @Xml("file_size_check") @Label("Wait until its size stays the same")
        boolean untilStable,

        @Xml("add_filename_result") @Label("Add the file to the result")
        boolean addToResult)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws IOException, InterruptedException {
        Location file = run.files().resolve(filename);
        long pause = TimeUnit.SECONDS.toMillis(cycle < 1 ? 60 : cycle);
        long end = timeout > 0 ? run.clock().millis() + TimeUnit.SECONDS.toMillis(timeout) : Long.MAX_VALUE;
        while (!file.exists()) {
            long left = end - run.clock().millis();
            if (left <= 0) {
                run.log().write(LogLevel.BASIC, file + " did not appear within " + timeout + " seconds.");
                return previous.withSuccess(successOnTimeout);
            }
            run.clock().sleep(Math.min(pause, left));
        }
        for (long size = -1; untilStable && size != file.size(); run.clock().sleep(pause)) {
            size = file.size();
        }
        return (addToResult && !file.isFolder() ? previous.plus(run.resultFile(file)) : previous).withSuccess(true);
    }
}
