package org.samovar.transform.group;

import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.KeyChanges;
import org.samovar.engine.rows.KeyTable;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.rows.RowOrder;
import org.samovar.engine.rows.Sorter;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Source;

/** Finds the first row of each key with a hash table. Once that outgrows the budget, the later rows go through a sort. */
final class Firsts implements Operator.Partwise<Firsts.Part> {
    private final KeyTable seen = new KeyTable();
    private final Schema schema;
    private final Keys keys;
    private final Workspace workspace;
    private final MemoryBudget.Reservation memory;
    private final Sink sink;
    private Sorter late;
    private RowOrder order;

    record Part(Batch rows, BytesColumn keys) {}

    /** Takes all rows, in their order. */
    @FunctionalInterface
    interface Sink {
        void take(Batch rows, boolean[] isFirst, Output out);
    }

    Firsts(Schema schema, Keys keys, Workspace workspace, Sink sink) {
        this.schema = schema;
        this.keys = keys;
        this.workspace = workspace;
        this.sink = sink;
        memory = workspace.reserve();
    }

    @Override
    public Part prepare(Batch batch) {
        return new Part(batch, keys.encode(batch));
    }

    @Override
    public void merge(Part part, Output out) {
        if (late != null) {
            long[] unseen = IntStream.of(seen.find(part.keys))
                    .mapToLong(number -> number == KeyTable.ABSENT ? 1 : 0)
                    .toArray();
            late.add(late.prepare(
                    part.rows.plus(new LongColumn(unseen, null, unseen.length), order.nextPositions(unseen.length))));
            return;
        }
        int next = seen.size();
        int[] numbers = seen.add(part.keys);
        boolean[] isFirst = new boolean[numbers.length];
        for (int row = 0; row < numbers.length; row++) {
            isFirst[row] = numbers[row] == next;
            next += isFirst[row] ? 1 : 0;
        }
        sink.take(part.rows, isFirst, out);
        if (seen.isFull() || !memory.tryGrow(Math.max(0, seen.bytes() - memory.bytes()))) {
            Schema flagged = schema.plus(Field.of("first", ValueType.BOOLEAN));
            order = new RowOrder(flagged, workspace);
            late = new Sorter(workspace, flagged.plus(RowOrder.POSITION), keys);
        }
    }

    @Override
    public void finish(Source out) {
        if (late == null) {
            return;
        }
        int flag = schema.size();
        KeyChanges changes = new KeyChanges(keys);
        late.finish(piece -> {
            Batch rows = piece.make();
            boolean[] starts = changes.next(changes.prepare(rows));
            long[] firsts = IntStream.range(0, starts.length)
                    .mapToLong(row -> starts[row] ? rows.longs(flag).get(row) : 0)
                    .toArray();
            order.add(rows.with(flag, new LongColumn(firsts, null, firsts.length)));
        });
        order.finish(piece -> {
            Batch rows = piece.make();
            boolean[] isFirst = new boolean[rows.size()];
            for (int row = 0; row < isFirst.length; row++) {
                isFirst[row] = rows.longs(flag).get(row) != 0;
            }
            sink.take(rows.project(schema.positions()), isFirst, out);
        });
    }
}
