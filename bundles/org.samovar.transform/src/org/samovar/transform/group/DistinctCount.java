package org.samovar.transform.group;

import org.samovar.core.column.Batch;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.LongBuilder;
import org.samovar.core.column.LongColumn;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.KeyChanges;

/** Counts a group's different values. */
final class DistinctCount extends SortedValues {
    private final KeyChanges changes;
    private long[] distinct;

    DistinctCount(Subject subject, Workspace workspace) {
        super(subject, workspace);
        changes = new KeyChanges(keys());
    }

    @Override
    void begin(int groups) {
        distinct = new long[groups];
    }

    @Override
    void takeSorted(Batch rows) {
        LongColumn groups = rows.longs(0);
        boolean[] isNew = changes.next(changes.prepare(rows));
        for (int row = 0; row < rows.size(); row++) {
            distinct[(int) groups.get(row)] += isNew[row] ? 1 : 0;
        }
    }

    @Override
    void appendResult(int group, ColumnBuilder out) {
        ((LongBuilder) out).add(distinct[group]);
    }
}
