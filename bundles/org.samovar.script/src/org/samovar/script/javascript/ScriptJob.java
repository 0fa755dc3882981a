package org.samovar.script.javascript;

import org.samovar.engine.VariableScope;
import org.samovar.engine.entry.EntryRun;
import org.samovar.script.kettle.VariableSpace;

/** What a script knows as {@code parent_job} and {@code _entry_}. The methods have Kettle's names. */
public final class ScriptJob extends VariableSpace {
    private final EntryRun run;

    ScriptJob(EntryRun run) {
        super(run, VariableScope.PARENT_JOB);
        this.run = run;
    }

    public String getJobname() {
        return getName();
    }

    public void stopAll() {
        run.stopJob();
    }
}
