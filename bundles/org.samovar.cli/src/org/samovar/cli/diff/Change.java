package org.samovar.cli.diff;

import java.util.List;
import org.eclipse.emf.ecore.EObject;

/**
 * A part of a transformation or job that differs between two versions. Its texts hold no password.
 *
 * @param before the part in the older model, or null; {@code after} is that in the newer
 */
public record Change(Kind kind, String oldName, String name, EObject before, EObject after, List<Detail> details) {
    /** The parts that a file has. */
    public enum Kind {
        TRANSFORMATION,
        JOB,
        PARAMETER,
        CONNECTION,
        STEP,
        ENTRY,
        HOP,
        NOTE
    }

    /** What became of a part. One that was renamed may have changed too. */
    public enum Fate {
        ADDED,
        REMOVED,
        RENAMED,
        CHANGED
    }

    /**
     * A setting, an item of a list or a line of a text.
     *
     * @param before null if it was added; {@code after} is null if it was removed
     */
    public record Detail(String setting, String before, String after) {}

    public Fate fate() {
        if (before == null || after == null) {
            return before == null ? Fate.ADDED : Fate.REMOVED;
        }
        return oldName.equals(name) ? Fate.CHANGED : Fate.RENAMED;
    }
}
