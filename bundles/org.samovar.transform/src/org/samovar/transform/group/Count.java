package org.samovar.transform.group;

import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.LongBuilder;

/** Counts a field's values, or without a subject the rows. */
final class Count implements Accumulator {
    private final Subject subject;
    private final GroupWords counts = new GroupWords(1);

    Count(Subject subject) {
        this.subject = subject;
    }

    @Override
    public void resize(int groups) {
        counts.resize(groups);
    }

    @Override
    public void add(Batch rows, int[] groups, int from, int to) {
        Column values = subject == null ? null : rows.column(subject.index());
        for (int row = from; row < to; row++) {
            if (values == null || !subject.isMissing(values, row)) {
                counts.page(groups[row])[counts.start(groups[row])]++;
            }
        }
    }

    @Override
    public void result(int group, ColumnBuilder out) {
        ((LongBuilder) out).add(counts.get(group, 0));
    }

    @Override
    public long bytes() {
        return counts.bytes();
    }
}
