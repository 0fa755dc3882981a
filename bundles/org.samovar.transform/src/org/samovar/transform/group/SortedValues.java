package org.samovar.transform.group;

import java.util.Arrays;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.rows.Sorter;

/** An aggregate that needs all of a group's values. They go through a sort, so that a group may exceed the memory. */
abstract class SortedValues implements Accumulator {
    private final Subject subject;
    private final Keys keys;
    private final Sorter sorter;
    private long[] counts = {};
    private boolean sorted;

    SortedValues(Subject subject, Workspace workspace) {
        this.subject = subject;
        Schema schema = Schema.of(Field.of("group", ValueType.INTEGER), Field.of("value", subject.type()));
        keys = new Keys(schema, new int[] {0, 1}, workspace.conversions());
        sorter = new Sorter(workspace, schema, keys);
    }

    /** Called once, before the sorted values. */
    abstract void begin(int groups);

    /** Takes the next rows of group and value, in ascending order of both. */
    abstract void takeSorted(Batch rows);

    abstract void appendResult(int group, ColumnBuilder out);

    /** How many values a group has. */
    final long count(int group) {
        return counts[group];
    }

    final Keys keys() {
        return keys;
    }

    @Override
    public final void resize(int groups) {
        counts = Arrays.copyOf(counts, groups);
    }

    @Override
    public final void add(Batch rows, int[] groups, int from, int to) {
        Column values = subject.values(rows);
        int[] present = new int[to - from];
        long[] owners = new long[to - from];
        int size = 0;
        for (int row = from; row < to; row++) {
            if (!subject.isMissing(values, row)) {
                counts[groups[row]]++;
                owners[size] = groups[row];
                present[size++] = row;
            }
        }
        if (size > 0) {
            sorter.add(
                    sorter.prepare(Batch.of(size, new LongColumn(owners, null, size), values.gather(present, size))));
        }
    }

    @Override
    public final void result(int group, ColumnBuilder out) {
        if (!sorted) {
            sorted = true;
            begin(counts.length);
            sorter.finish(piece -> takeSorted(piece.make()));
        }
        appendResult(group, out);
    }

    @Override
    public final long bytes() {
        return 24L * counts.length;
    }
}
