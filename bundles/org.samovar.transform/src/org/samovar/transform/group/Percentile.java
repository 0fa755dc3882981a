package org.samovar.transform.group;

import org.samovar.core.column.Batch;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.DoubleBuilder;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.engine.memory.Workspace;

/** The value below which a fraction p of the n values lies. */
final class Percentile extends SortedValues {
    private final double fraction;
    private final Method method;
    private double[] results;
    private int current = -1;
    private long rank;

    enum Method {
        NEAREST_RANK,
        /** At the rank p(n + 1). */
        INTERPOLATED,
        /** The next value above the rank pn, or if that is whole, the mean of its value and the next. */
        AVERAGED
    }

    Percentile(Subject subject, double percent, Method method, Workspace workspace) {
        super(subject, workspace);
        fraction = percent / 100;
        this.method = method;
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
        double exact = fraction * count;
        return Math.max(
                1,
                switch (method) {
                    case NEAREST_RANK -> Math.ceil(exact);
                    case INTERPOLATED -> fraction * (count + 1);
                    case AVERAGED -> exact == Math.ceil(exact) ? exact + 0.5 : Math.ceil(exact);
                });
    }

    @Override
    void appendResult(int group, ColumnBuilder out) {
        if (count(group) == 0 && method == Method.NEAREST_RANK) {
            out.addNull();
        } else {
            ((DoubleBuilder) out).add(count(group) == 0 ? Double.NaN : results[group]);
        }
    }
}
