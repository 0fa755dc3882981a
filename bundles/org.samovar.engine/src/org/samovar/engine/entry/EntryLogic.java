package org.samovar.engine.entry;

import java.io.IOException;
import org.samovar.engine.Result;

/** What a job entry does with its settings, which are bound anew each time it runs. */
public interface EntryLogic {
    /** An exception is logged, and gives a false result with an error. Stopping the job interrupts the thread. */
    Result run(Result previous, EntryRun run) throws IOException, InterruptedException;
}
