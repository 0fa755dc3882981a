package org.samovar.transform.group;

import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.KeyTable;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Source;

/** Groups rows by a hash table. When memory runs out, the groups in it go on, and the rows of new ones are sorted. */
final class HashedTotals implements Operator.Partwise<HashedTotals.Keyed> {
    private final Layout layout;
    private final Workspace workspace;
    private final Keys keys;
    private final MemoryBudget.Reservation memory;
    private KeyTable table = new KeyTable();
    private Totals totals;
    private SortedTotals overflow;
    private boolean hasRows;

    /**
     * What is grouped, and how.
     *
     * @param read the positions of the input's fields that are needed
     * @param schema those fields, parsed, to which the keys and measures refer
     * @param grows whether a group's state grows with its rows, so that no group can stay in memory
     */
    record Layout(
            int[] read, Schema schema, int[] keys, List<Measure> measures, boolean grows, Batch rowWithoutInput) {}

    record Keyed(Batch rows, BytesColumn keys) {}

    HashedTotals(Layout layout, Workspace workspace) {
        this.layout = layout;
        this.workspace = workspace;
        keys = new Keys(layout.schema(), layout.keys(), workspace.conversions());
        memory = workspace.reserve();
        totals = new Totals(layout.measures(), workspace);
        overflow = layout.grows() ? new SortedTotals(layout, workspace) : null;
    }

    @Override
    public Keyed prepare(Batch batch) {
        Column[] columns = new Column[layout.read().length];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = batch.column(layout.read()[i]);
        }
        Batch rows = Batch.of(batch.size(), columns);
        return new Keyed(rows, keys.encode(rows));
    }

    @Override
    public void merge(Keyed part, Output out) {
        hasRows = true;
        if (overflow != null) {
            addToKnownGroups(part);
            return;
        }
        int[] groups = table.add(part.keys());
        totals.allow(table.size());
        totals.add(part.rows(), groups, 0, groups.length);
        // Growing an array needs the old one and the new one at once.
        long needed = table.bytes() + 2 * totals.bytes();
        if (table.isFull() || !memory.tryGrow(needed - memory.bytes())) {
            overflow = new SortedTotals(layout, workspace);
        }
    }

    private void addToKnownGroups(Keyed part) {
        int[] groups = table.find(part.keys());
        boolean[] isKnown = new boolean[groups.length];
        int known = 0;
        for (int row = 0; row < groups.length; row++) {
            isKnown[row] = groups[row] != KeyTable.ABSENT;
            if (isKnown[row]) {
                groups[known++] = groups[row];
            }
        }
        totals.add(part.rows().filter(isKnown, true), groups, 0, known);
        overflow.add(part.rows().filter(isKnown, false));
    }

    @Override
    public void finish(Source out) {
        if (!hasRows) {
            out.emit(layout.rowWithoutInput());
        }
        int groups = table.size();
        table = null;
        int step = workspace.tuning().batchRows();
        for (int from = 0; from < groups; from += step) {
            out.emit(totals.results(from, Math.min(groups, from + step)));
        }
        totals = null;
        memory.end();
        if (overflow != null) {
            overflow.finish(out);
        }
    }
}
