package org.samovar.transform.group;

import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;

/** The first or the last value of a group. */
final class Pick implements Accumulator {
    private final Subject subject;
    private final boolean last;
    private final boolean takesNull;
    private final Cells cells;

    Pick(Subject subject, boolean last, boolean takesNull) {
        this.subject = subject;
        this.last = last;
        this.takesNull = takesNull;
        cells = new Cells(subject.field().storage());
    }

    @Override
    public void resize(int groups) {
        cells.resize(groups);
    }

    @Override
    public void add(Batch rows, int[] groups, int from, int to) {
        Column stored = rows.raw(subject.index());
        Column values = takesNull ? stored : rows.column(subject.index());
        for (int row = from; row < to; row++) {
            int group = groups[row];
            // Copying a value costs, so one that the very next row replaces is passed over.
            boolean wanted =
                    last ? row + 1 == to || groups[row + 1] != group || !counts(values, row + 1) : !cells.isSet(group);
            if (wanted && counts(values, row)) {
                cells.set(group, stored, row);
            }
        }
    }

    private boolean counts(Column values, int row) {
        return takesNull || !subject.isMissing(values, row);
    }

    @Override
    public void result(int group, ColumnBuilder out) {
        cells.appendTo(group, out);
    }

    @Override
    public long bytes() {
        return cells.bytes();
    }
}
