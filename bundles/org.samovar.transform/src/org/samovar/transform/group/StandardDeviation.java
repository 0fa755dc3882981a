package org.samovar.transform.group;

import java.util.Arrays;
import org.samovar.core.column.Batch;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.DoubleBuilder;
import org.samovar.core.column.DoubleColumn;

/** The standard deviation of a population or a sample, by Welford's method. */
final class StandardDeviation implements Accumulator {
    private final Subject subject;
    private final boolean ofSample;
    private long[] counts = {};
    private double[] means = {};
    private double[] squares = {};

    StandardDeviation(Subject subject, boolean ofSample) {
        this.subject = subject;
        this.ofSample = ofSample;
    }

    @Override
    public void resize(int groups) {
        counts = Arrays.copyOf(counts, groups);
        means = Arrays.copyOf(means, groups);
        squares = Arrays.copyOf(squares, groups);
    }

    @Override
    public void add(Batch rows, int[] groups, int from, int to) {
        DoubleColumn values = (DoubleColumn) subject.values(rows);
        for (int row = from; row < to; row++) {
            if (!values.isNull(row)) {
                int group = groups[row];
                double distance = values.get(row) - means[group];
                counts[group]++;
                means[group] += distance / counts[group];
                squares[group] += distance * (values.get(row) - means[group]);
            }
        }
    }

    @Override
    public void result(int group, ColumnBuilder out) {
        if (counts[group] == 0) {
            out.addNull();
        } else {
            ((DoubleBuilder) out).add(Math.sqrt(squares[group] / (counts[group] - (ofSample ? 1 : 0))));
        }
    }

    @Override
    public long bytes() {
        return 24L * counts.length;
    }
}
