package org.samovar.engine.step;

import java.util.List;
import org.samovar.core.column.Batch;

/** Where a step's rows go. An empty batch may be given, and is dropped. */
public interface Output {
    int SLICE_ROWS = 4096;

    /** Deals or copies rows to the step's hops, as the user chose. */
    void emit(Batch rows);

    /**
     * Sends each row to one of the steps that settings refer to as {@code TARGET_STEP}, and to which hops lead.
     *
     * @param choices for each row, its step's position in the list, or -1 to drop it
     */
    void route(Batch rows, int[] choices, List<String> targetSteps);

    /** Sends the rejected rows of a batch down the error hop. Without one, the first of them fails the run. */
    void reject(Batch input, Rejects rejects);

    /** Rejects some rows of the input, and emits the result without them. Both have the same size. */
    default void emit(Batch input, Batch result, Rejects rejects) {
        reject(input, rejects);
        emit(rejects.removeFrom(result));
    }

    /** For a batch that may be far larger than the one that it was made of. */
    default void emitInSlices(Batch rows) {
        for (int from = 0; from < rows.size(); from += SLICE_ROWS) {
            emit(rows.slice(from, Math.min(rows.size(), from + SLICE_ROWS)));
        }
    }
}
