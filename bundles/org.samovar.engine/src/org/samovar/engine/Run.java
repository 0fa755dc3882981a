package org.samovar.engine;

import java.util.List;
import java.util.concurrent.CompletionStage;

/** A transformation or job that is running or has ended. Any thread may call it. */
public interface Run {
    /** Waits until all the run's threads have ended and its outputs are published or dropped. */
    RunResult await() throws InterruptedException;

    /** Completes, never exceptionally, when the outputs are published or dropped. */
    CompletionStage<RunResult> completion();

    /** Asks the run to stop, and returns at once. Outputs that are not complete are not published. */
    void cancel();

    /** While it is paused, no further batch of rows and no further job entry is begun. */
    void setPaused(boolean paused);

    /** For a job, each step's sum over all its runs so far. */
    List<StepCounters> counters();
}
