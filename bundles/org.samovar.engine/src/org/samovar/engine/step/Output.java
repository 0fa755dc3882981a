package org.samovar.engine.step;

import org.samovar.core.column.Batch;

/** Where a step's rows go. An empty batch may be given, and is dropped. */
public interface Output {
    /** Deals or copies rows to the step's hops, as the user chose. */
    void emit(Batch rows);

    /** Sends rows to a step that a setting refers to as {@code TARGET_STEP}, and to which a hop leads. */
    void emitTo(String targetStep, Batch rows);

    /** Sends the rejected rows of a batch down the error hop. Without one, the first of them fails the run. */
    void reject(Batch input, Rejects rejects);
}
