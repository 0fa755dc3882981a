package org.samovar.core.convert;

import org.samovar.core.column.Column;

/** Converts the ordinary values of a column quickly. Several threads use it at once. */
@FunctionalInterface
interface Shortcut {
    /** Stands for a value that a shortcut is not sure of, where a long is returned. */
    long UNSURE = Long.MIN_VALUE;

    /** Gives a null for each null, and for each value that it leaves to the {@link ValueRule}. */
    Column apply(Column values);

    /** Marks a row as null in a mask that is made on first need. */
    static boolean[] skip(boolean[] nulls, int row, int size) {
        boolean[] marked = nulls == null ? new boolean[size] : nulls;
        marked[row] = true;
        return marked;
    }
}
