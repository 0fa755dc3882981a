package org.samovar.script.kettle;

import org.samovar.engine.VariableScope;
import org.samovar.engine.step.StepRun;

/** The transformation of a step, or the job above it. */
public final class Trans extends VariableSpace {
    private final StepRun run;

    Trans(StepRun run, VariableScope reach) {
        super(run, reach);
        this.run = run;
    }

    public Trans getParentJob() {
        return new Trans(run, VariableScope.PARENT_JOB);
    }

    public Trans getParentVariableSpace() {
        return getParentJob();
    }

    public String getFilename() {
        return run.invocation().file().location().toString();
    }

    /** Fails if there is no such connection. */
    public DatabaseMeta findDatabase(String name) {
        return new DatabaseMeta(run, name);
    }
}
