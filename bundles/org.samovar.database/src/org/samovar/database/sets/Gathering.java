package org.samovar.database.sets;

import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.convert.Conversions;
import org.samovar.engine.step.Input;

/** Cuts and joins a step's input at the points of its commits, so that fewer and larger sets go to the server. */
final class Gathering {
    /** Smaller batches come from a slow source, which is not waited for. */
    private static final int LARGE = 256;

    private static final int MOST_ROWS = 16_384;

    private final Input input;
    private final BatchBuilder joined;
    private final int commitSize;
    private Batch latest;
    private int taken;
    private boolean ended;

    /** With a commit size below 2, the batches stay as they come. */
    Gathering(Input input, Conversions conversions, int commitSize) {
        this.input = input;
        this.commitSize = commitSize;
        joined = commitSize < 2 ? null : new BatchBuilder(input.schema(), conversions, MOST_ROWS);
    }

    /** Null at the end. It never waits for a row beyond the next commit. */
    Batch next(long uncommitted) {
        if (!hasRows()) {
            return null;
        }
        int left = latest.size() - taken;
        int wanted = (int) (commitSize - uncommitted);
        if (joined == null || latest.size() < LARGE || left >= wanted) {
            int from = taken;
            taken += joined == null || latest.size() < LARGE ? left : left - (left - wanted) % commitSize;
            return latest.slice(from, taken);
        }
        do {
            int from = taken;
            taken += Math.min(latest.size() - from, wanted - joined.size());
            joined.addRows(latest, from, taken);
        } while (joined.size() < wanted && !joined.isFull() && latest.size() >= LARGE && hasRows());
        return joined.take();
    }

    /** Whether the engine knows this batch, and so can number its rows. */
    boolean isAsItCame(Batch batch) {
        return batch == latest;
    }

    private boolean hasRows() {
        if (!ended && (latest == null || taken == latest.size())) {
            latest = input.next();
            taken = 0;
            ended = latest == null;
        }
        return !ended;
    }
}
