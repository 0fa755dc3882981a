package org.samovar.engine.entry;

import org.samovar.engine.FlowKind;

/** A step or job entry that runs another file, which an editor can check and open. */
public interface ChildCaller {
    ChildReference child();

    FlowKind childKind();

    /** Whether it completes the child's settings before it runs it. */
    default boolean fillsInChild() {
        return false;
    }
}
