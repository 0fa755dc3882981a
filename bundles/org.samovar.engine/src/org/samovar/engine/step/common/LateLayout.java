package org.samovar.engine.step.common;

import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Source;

/** The output of a step whose first rows give its layout. */
public final class LateLayout {
    private final Source out;
    private boolean declared;

    public LateLayout(Source out) {
        this.out = out;
    }

    public void emit(Schema schema, Batch rows) {
        settle(schema);
        out.emit(rows);
    }

    /** Gives the layout, unless rows have. */
    public void settle(Schema schema) {
        if (!declared) {
            out.declare(schema);
            declared = true;
        }
    }
}
