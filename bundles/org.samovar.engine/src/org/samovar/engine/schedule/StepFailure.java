package org.samovar.engine.schedule;

import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.column.RowException;

/** What went wrong, and in which step. */
final class StepFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Node node;

    private StepFailure(Node node, String prefix, Throwable cause) {
        super(prefix + SamovarException.describe(cause), cause, false, false);
        this.node = node;
    }

    /** Blames a step, unless a step fused after it is to blame already. */
    static StepFailure of(Node node, Throwable cause) {
        return cause instanceof StepFailure blamed ? blamed : new StepFailure(node, "", cause);
    }

    static StepFailure atRow(Node node, long rowsBefore, RowException cause) {
        return new StepFailure(node, "Row " + (rowsBefore + cause.row() + 1) + ". ", cause);
    }

    /** Null if no single step is to blame. */
    Node node() {
        return node;
    }

    boolean isRefusal() {
        return getCause() instanceof SetupException;
    }
}
