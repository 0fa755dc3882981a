package org.samovar.engine;

/** Holds a job before chosen entries, also in the jobs that it calls. Each parallel branch is held on its own. */
public interface Debugger {

    /** Asked before each entry, on the job's thread. An entry that is drawn twice has the copies 0 and 1. */
    boolean hasBreakpoint(FlowFile job, String entry, int copy);

    /** Called on the branch's thread, which then waits until the hold is let go or the run is cancelled. */
    void held(Hold hold);
}
