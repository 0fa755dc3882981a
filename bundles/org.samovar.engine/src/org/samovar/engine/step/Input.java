package org.samovar.engine.step;

import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;

/** Rows that a step pulls. The engine sees to it that no order of reading from several inputs can hang. */
public interface Input {
    Schema schema();

    /** Waits for the next batch, which is never empty. Null at the end. */
    Batch next();

    /** Reads the rest of this input row by row. */
    default RowCursor rows() {
        return new RowCursor(this);
    }
}
