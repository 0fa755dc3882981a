package org.samovar.engine;

import java.util.List;

/** Hears how a run goes, from any of its threads, which wait for it. */
public interface RunListener {
    /** The counters of a transformation at work: a few times a second while rows flow, and at its end. */
    default void progress(FlowFile transformation, List<StepCounters> steps) {}

    /** An entry that is drawn twice has the copies 0 and 1. */
    default void entryStarted(FlowFile job, String entry, int copy) {}

    default void entryEnded(FlowFile job, String entry, int copy, Result result) {}
}
