package org.samovar.transform.join;

import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;

/** Collects stretches of rows. Those that follow each other in one batch are copied at once. */
final class Stretches {
    private final BatchBuilder copied;
    private Batch batch;
    private int from;
    private int to;
    private boolean full;

    Stretches(BatchBuilder copied) {
        this.copied = copied;
    }

    void add(Batch source, int start, int end) {
        if (source != batch || start != to) {
            copy();
            batch = source;
            from = start;
        }
        to = end;
    }

    int size() {
        return copied.size() + to - from;
    }

    /** It may tell so up to one batch late. */
    boolean isFull() {
        return full;
    }

    Batch take() {
        copy();
        full = false;
        return copied.take();
    }

    private void copy() {
        if (from < to) {
            copied.addRows(batch, from, to);
            from = to;
            full = copied.isFull();
        }
    }
}
