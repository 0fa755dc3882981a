package org.samovar.transform.lookup;

import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.LongBuilder;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.rows.RowOrder;
import org.samovar.engine.rows.Sorter;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Source;

/**
 * Looks rows up in a table that does not fit in memory. The table's rows and then the main keys go through one stable
 * sort, where each main key comes right after its matches. The answers are sorted back, and joined to the waiting rows.
 */
final class SortedLookup implements Operator.Partwise<Batch> {
    private final LookupKeys keys;
    private final Batch defaults;
    private final Sorter byKey;
    private final Keys sortKeys;
    private final RowOrder order;
    private final RowBuffer waiting;
    private final BatchBuilder answers;
    private Batch match;
    private BytesColumn matchKeys;
    private int matchRow;
    private Batch unanswered = Batch.of(0);
    private int answered;

    SortedLookup(RowBuffer table, LookupKeys keys, Schema added, Batch defaults, Schema main, Workspace workspace) {
        this.keys = keys;
        this.defaults = defaults;
        Schema mixed = added.plus(Lookup.KEY).plus(RowOrder.POSITION);
        sortKeys = new Keys(mixed, new int[] {added.size()}, workspace.conversions());
        byKey = new Sorter(workspace, mixed, sortKeys);
        order = new RowOrder(added, workspace);
        waiting = new RowBuffer(workspace, main);
        answers = workspace.batchBuilder(added);
        for (Batch rows = table.poll(); rows != null; rows = table.poll()) {
            byKey.add(byKey.prepare(rows.plus(Column.constant(ValueType.INTEGER, null, rows.size()))));
        }
    }

    @Override
    public Batch prepare(Batch batch) {
        return batch;
    }

    /** A main key carries the defaults, which are its answer unless a match comes before it. */
    @Override
    public void merge(Batch rows, Output out) {
        Batch questions = defaults.select(new int[rows.size()], rows.size());
        byKey.add(byKey.prepare(questions.plus(keys.ofMain(rows), order.nextPositions(rows.size()))));
        waiting.add(rows);
    }

    @Override
    public void finish(Source out) {
        byKey.finish(piece -> answer(piece.make()));
        order.finish(piece -> join(piece.make(), out));
    }

    private void answer(Batch rows) {
        BytesColumn rowKeys = sortKeys.encode(rows);
        LongColumn positions = rows.longs(rows.width() - 1);
        LongBuilder asked = new LongBuilder(0);
        for (int row = 0; row < rows.size(); row++) {
            if (positions.isNull(row)) {
                match = rows;
                matchKeys = rowKeys;
                matchRow = row;
                continue;
            }
            if (match != null && Keys.compare(matchKeys, matchRow, rowKeys, row) == 0) {
                answers.addRows(match, matchRow, matchRow + 1);
            } else {
                answers.addRows(rows, row, row + 1);
            }
            asked.add(positions.get(row));
            if (answers.isFull()) {
                order.add(answers.take().plus(asked.build()));
                asked = new LongBuilder(0);
            }
        }
        order.add(answers.take().plus(asked.build()));
    }

    private void join(Batch values, Output out) {
        for (int from = 0; from < values.size(); ) {
            if (answered == unanswered.size()) {
                unanswered = waiting.poll();
                answered = 0;
            }
            int count = Math.min(values.size() - from, unanswered.size() - answered);
            out.emit(unanswered.slice(answered, answered + count).plus(values.slice(from, from + count)));
            answered += count;
            from += count;
        }
    }
}
