package org.samovar.database.sets;

import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Input;

/** The input of a step that runs once: a row without fields. */
public final class OneRow implements Input {
    private boolean given;

    @Override
    public Schema schema() {
        return Schema.EMPTY;
    }

    @Override
    public Batch next() {
        Batch row = given ? null : Batch.of(1);
        given = true;
        return row;
    }
}
