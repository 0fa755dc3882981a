package org.samovar.script.formula;

import org.samovar.core.column.Batch;

/** A part of a formula. Its value is null, a text, a truth value, a number or a date. */
@FunctionalInterface
interface Term {
    Object evaluate(Batch batch, int row);
}
