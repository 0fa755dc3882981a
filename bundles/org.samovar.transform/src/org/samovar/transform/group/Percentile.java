package org.samovar.transform.group;

import org.samovar.core.column.Batch;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.DoubleBuilder;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.engine.memory.Workspace;

/** A percentile: the value of the nearest rank, or else interpolated at the rank p(n + 1). */
final class Percentile extends SortedValues {
    private final double fraction;
    private final boolean nearestRank;
    private double[] results;
    private int current = -1;
    private long rank;

    Percentile(Subject subject, double percent, boolean nearestRank, Workspace workspace) {
        super(subject, workspace);
        fraction = percent / 100;
        this.nearestRank = nearestRank;
    }

    @Override
    void begin(int groups) {
        results = new double[groups];
    }

    @Override
    void takeSorted(Batch rows) {
        LongColumn groups = rows.longs(0);
        DoubleColumn values = rows.doubles(1);
        for (int row = 0; row < rows.size(); row++) {
            int group = (int) groups.get(row);
            rank = group == current ? rank + 1 : 1;
            current = group;
            double past = wantedRank(count(group)) - rank;
            if (past >= 0) {
                results[group] = values.get(row);
            } else if (past > -1) {
                results[group] += (past + 1) * (values.get(row) - results[group]);
            }
        }
    }

    private double wantedRank(long count) {
        return nearestRank ? Math.ceil(fraction * count) : Math.max(1, fraction * (count + 1));
    }

    @Override
    void appendResult(int group, ColumnBuilder out) {
        if (count(group) == 0 && nearestRank) {
            out.addNull();
        } else {
            ((DoubleBuilder) out).add(count(group) == 0 ? Double.NaN : results[group]);
        }
    }
}
