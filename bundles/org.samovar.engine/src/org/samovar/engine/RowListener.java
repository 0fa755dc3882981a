package org.samovar.engine;

import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;

/** Sees each row that a step emits, once, however many hops carry it. It does not see rejected rows. */
@FunctionalInterface
public interface RowListener {
    /** Calls for one copy of a step come in order; other copies and steps call at the same time. */
    void rows(String step, Schema schema, Batch rows);

    /** A listener makes a step's batches wait for each other. One that has seen enough of a step says so here. */
    default boolean wants(String step) {
        return true;
    }
}
