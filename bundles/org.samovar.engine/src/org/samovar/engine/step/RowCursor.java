package org.samovar.engine.step;

import org.samovar.core.column.Batch;

/** Walks over an input's rows, for steps that are by nature row by row. */
public final class RowCursor {
    private final Input input;
    private Batch batch = Batch.of(0);
    private int row = -1;

    RowCursor(Input input) {
        this.input = input;
    }

    /** Moves to the next row; false at the end. */
    public boolean next() {
        if (batch != null && ++row >= batch.size()) {
            batch = input.next();
            row = 0;
        }
        return batch != null;
    }

    /** A value of the current row, of the class that its {@code ValueType} names, or null. */
    public Object get(int field) {
        return batch.column(field).value(row, input.schema().field(field).type());
    }

    public Object[] values() {
        return batch.row(row, input.schema());
    }
}
