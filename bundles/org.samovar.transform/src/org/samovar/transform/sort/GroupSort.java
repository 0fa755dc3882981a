package org.samovar.transform.sort;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.KeyChanges;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.rows.Sorter;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Source;

/**
 * Sorts each group of neighbours that agree on the presorted keys, and passes it on when it has ended. The group's
 * number is the first key, so that the many small groups of a batch are sorted in one go.
 */
final class GroupSort implements Operator.Partwise<KeyChanges.Part> {
    private final int[] keyColumns;
    private final int[] outputColumns;
    private final boolean unique;
    private final Sorter sorter;
    private final KeyChanges groupChanges;
    private final KeyChanges keyChanges;
    private long group;
    private boolean justStarted;

    GroupSort(Workspace workspace, Schema schema, int[] keyColumns, boolean unique, Path folder, Keys presorted) {
        this.keyColumns = keyColumns;
        this.unique = unique;
        outputColumns = schema.positions();
        Schema numbered = schema.plus(Field.of("group", ValueType.INTEGER));
        int[] columns = IntStream.concat(IntStream.of(schema.size()), IntStream.of(keyColumns))
                .toArray();
        Keys keys = new Keys(numbered, columns, workspace.conversions());
        sorter = new Sorter(workspace, numbered, keys, folder);
        groupChanges = new KeyChanges(presorted);
        keyChanges = new KeyChanges(keys);
    }

    @Override
    public KeyChanges.Part prepare(Batch batch) {
        return groupChanges.prepare(WholeSort.withParsed(batch, keyColumns));
    }

    @Override
    public void merge(KeyChanges.Part part, Output out) {
        boolean[] changes = groupChanges.next(part);
        long[] groups = new long[changes.length];
        int lastStart = -1;
        for (int row = 0; row < groups.length; row++) {
            // As in Kettle, a group other than the first takes its second row unseen. Sorted input does not show it.
            boolean starts = changes[row] && !justStarted;
            justStarted = starts && group > 0;
            if (starts) {
                group++;
                lastStart = row;
            }
            groups[row] = group;
        }
        Batch rows = part.batch().plus(new LongColumn(groups, null, groups.length));
        if (lastStart >= 0) {
            sorter.add(sorter.prepare(rows.slice(0, lastStart)));
            emitSorted(out);
        }
        sorter.add(sorter.prepare(rows.slice(Math.max(0, lastStart), groups.length)));
    }

    @Override
    public void finish(Source out) {
        emitSorted(out);
    }

    private void emitSorted(Output out) {
        sorter.finish(piece -> {
            Batch rows = piece.make();
            Batch kept = unique ? rows.filter(keyChanges.next(keyChanges.prepare(rows)), true) : rows;
            out.emit(kept.project(outputColumns));
        });
    }
}
