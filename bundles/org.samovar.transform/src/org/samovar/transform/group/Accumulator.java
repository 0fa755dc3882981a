package org.samovar.transform.group;

import org.samovar.core.column.Batch;
import org.samovar.core.column.ColumnBuilder;

/** The running state of one aggregate for many groups, which are numbered from 0. Rows are added in their order. */
interface Accumulator {
    /** Makes room for this many groups. It only grows. */
    void resize(int groups);

    /** Adds each row from {@code from} up to, but without, {@code to} to its group. */
    void add(Batch rows, int[] groups, int from, int to);

    /** Appends a group's result. Groups are asked for in ascending order. */
    void result(int group, ColumnBuilder out);

    /** Roughly the heap held, apart from what has a reservation of its own. */
    long bytes();
}
