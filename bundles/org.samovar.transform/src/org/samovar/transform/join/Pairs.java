package org.samovar.transform.join;

import java.util.Arrays;
import java.util.function.Consumer;
import org.samovar.core.column.Batch;

/** Collects pairs of rows by their positions in two batches, and passes them on as selections of those. */
final class Pairs {
    /** In place of a row, gives nulls. */
    static final int NO_ROW = -1;

    /** A large value may be repeated in every row, and a later step may copy them all. */
    private static final long MOST_BYTES = 16 << 20;

    private final Consumer<Batch> out;
    private final int[] leftRows;
    private final int[] rightRows;
    private Batch left;
    private Batch right;
    private int count;
    private int limit;

    Pairs(int batchRows, Consumer<Batch> out) {
        this.out = out;
        leftRows = new int[batchRows];
        rightRows = new int[batchRows];
    }

    /** Names the batches of the pairs that follow. */
    void takeFrom(Batch leftBatch, Batch rightBatch) {
        if (leftBatch != left || rightBatch != right) {
            flush();
            left = leftBatch;
            right = rightBatch;
            limit = (int) Math.min(leftRows.length, 1 + MOST_BYTES / (bytesPerRow(left) + bytesPerRow(right)));
        }
    }

    /** Adds each of some left rows with each of some right rows. */
    void addAll(int leftFrom, int leftTo, int rightFrom, int rightTo) {
        for (int leftRow = leftFrom; leftRow < leftTo; leftRow++) {
            for (int rightRow = rightFrom; rightRow < rightTo; rightRow++) {
                leftRows[count] = leftRow;
                rightRows[count] = rightRow;
                if (++count == limit) {
                    flush();
                }
            }
        }
    }

    /** Adds each of some left rows with each row of some batches. */
    void addAll(Batch rows, int from, int to, Iterable<Batch> partners) {
        for (int row = from; row < to; row++) {
            for (Batch others : partners) {
                takeFrom(rows, others);
                addAll(row, row + 1, 0, others.size());
            }
        }
    }

    void flush() {
        if (count > 0) {
            Batch joined = left.select(Arrays.copyOf(leftRows, count), count)
                    .plus(right.select(Arrays.copyOf(rightRows, count), count));
            count = 0;
            out.accept(joined);
        }
    }

    private static long bytesPerRow(Batch batch) {
        return 1 + batch.retainedBytes() / Math.max(1, batch.size());
    }
}
