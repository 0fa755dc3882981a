package org.samovar.transform.group;

import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Ordering;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.rows.Keys;

/** The smallest or the largest value of a group; of equal ones, the first. */
final class Extreme implements Accumulator {
    private final Subject subject;
    private final boolean largest;
    private final boolean nullIsSmallest;
    private final Keys keys;
    private final Cells values;
    private final Cells ranks;

    Extreme(Subject subject, boolean largest, boolean nullIsSmallest, Conversions conversions) {
        this.subject = subject;
        this.largest = largest;
        this.nullIsSmallest = nullIsSmallest;
        Field field = subject.field();
        Ordering ascending = new Ordering(
                false, field.ordering().ignoreCase(), field.ordering().collatorStrength());
        boolean comparesItself = Cells.isPrimitive(field.storage());
        keys = comparesItself ? null : new Keys(Schema.of(field.withOrdering(ascending)), new int[] {0}, conversions);
        values = new Cells(field.storage());
        ranks = comparesItself ? values : new Cells(ValueType.Storage.BYTES);
    }

    @Override
    public void resize(int groups) {
        values.resize(groups);
        if (ranks != values) {
            ranks.resize(groups);
        }
    }

    @Override
    public void add(Batch rows, int[] groups, int from, int to) {
        Column parsed = rows.column(subject.index());
        Column stored = rows.raw(subject.index());
        Column ranked = keys == null ? parsed : keys.encode(rows.project(subject.index()));
        for (int row = from; row < to; row++) {
            int group = groups[row];
            if (subject.isMissing(parsed, row) ? nullIsSmallest : beats(ranked, row, group)) {
                values.set(group, stored, row);
                ranks.set(group, ranked, row);
            }
        }
    }

    private boolean beats(Column ranked, int row, int group) {
        if (!ranks.isSet(group)) {
            return true;
        }
        int order = ranks.isNull(group) ? 1 : ranks.compare(ranked, row, group);
        return largest ? order > 0 : order < 0;
    }

    @Override
    public void result(int group, ColumnBuilder out) {
        values.appendTo(group, out);
    }

    @Override
    public long bytes() {
        return values.bytes() + (ranks == values ? 0 : ranks.bytes());
    }
}
