package org.samovar.engine;

import java.util.List;

/** A transformation that is running or has ended. Any thread may call it. */
public interface Run {
    /** Waits until all the run's threads have ended and its outputs are published or dropped. */
    RunResult await() throws InterruptedException;

    /** Asks the run to stop, and returns at once. Outputs that are not complete are not published. */
    void cancel();

    List<StepCounters> counters();
}
