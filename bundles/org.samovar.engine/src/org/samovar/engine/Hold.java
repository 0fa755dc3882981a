package org.samovar.engine;

import java.util.SortedMap;

/** A branch of a job that a {@link Debugger} holds before an entry. Any thread may let it go; the first call counts. */
public interface Hold {

    FlowFile job();

    /** The entry that runs next. */
    String entry();

    int copy();

    /** As they were when it was held. Values that may be passwords, or hold one, are masked. */
    SortedMap<String, String> variables();

    /** What the entry will be handed. */
    Result previous();

    /** False once it was let go, or its job has stopped. */
    boolean isHeld();

    /** Goes on to the next breakpoint. */
    void resume();

    /** Runs the entry, and holds the branch before the next one of this job or of its callers. */
    void step();

    /** Like {@link #step}, but also holds it at the start of a job that the entry calls. */
    void stepInto();
}
