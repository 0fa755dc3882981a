package org.samovar.engine.step;

import java.util.function.BiConsumer;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;

/**
 * Rows that flow into and out of a transformation that a step calls. Both are used on the calling thread only.
 *
 * @param fedStep the child's step that gets the rows as input; blank for none
 * @param takenStep the child's step whose rows the taker sees; blank for none
 */
public record Pipes(String fedStep, Input rows, String takenStep, BiConsumer<Schema, Batch> taker) {
    public static final Pipes NONE = new Pipes("", null, "", null);
}
