package org.samovar.engine.lineage;

import java.util.List;
import java.util.Map;
import org.samovar.core.file.Location;

/**
 * The way of one field, with all that it is made from and all that is made from it.
 *
 * @param stops in the order of the steps, where those of a mapping follow it
 * @param hops the side of each hop on the way, by the names of its two steps
 */
public record Trail(List<Stop> stops, Map<List<String>, Side> hops) {
    /** Where something lies, seen from the chosen step. */
    public enum Side {
        BEFORE,
        HERE,
        AFTER
    }

    /** What a step does with a field. */
    public enum Event {
        MADE,
        COMPUTED,
        RENAMED,
        /** It passes, and the step reads or changes it. */
        USED,
        PASSED,
        /** The step reads it, and does not pass it on. */
        CONSUMED,
        DROPPED
    }

    /** Why a step may do more with a field than is known. */
    public enum Doubt {
        NONE,
        SCRIPT,
        SQL,
        UNKNOWN_STEP,
        /** It hands rows to another file, or takes them from one, in a run of its own. */
        OTHER_FILE,
        /** Only a run can tell its fields. */
        RUN_TIME,
        /** It has a mistake, or needs fields that are not known. */
        UNBOUND
    }

    /**
     * One field at one step.
     *
     * @param path the mappings that embed the step, from the outside in, and then the step itself
     * @param from the fields that it is computed or renamed from
     */
    public record Stop(
            List<String> path, Location file, String field, Side side, Event event, List<String> from, Doubt doubt) {}
}
