package org.samovar.net;

import org.samovar.core.file.Location;
import org.samovar.engine.Result;
import org.samovar.engine.entry.EntryRun;

/** An entry's result, which grows by the files that the entry has handled. Those before a failure stay in it. */
public final class Handled {
    private final EntryRun run;
    private final boolean listsFiles;
    private Result result;

    public Handled(Result previous, EntryRun run, boolean listsFiles) {
        result = previous;
        this.run = run;
        this.listsFiles = listsFiles;
    }

    public void add(Location file) {
        if (listsFiles) {
            result = result.plus(run.resultFile(file));
        }
    }

    public Result result() {
        return result;
    }
}
