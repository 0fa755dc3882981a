package org.samovar.transform.lookup;

import java.util.Arrays;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.KeyTable;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;

/** Looks rows up in a table that fits in memory. */
final class HashedLookup implements Operator.Partwise<Batch> {
    private final LookupKeys keys;
    private final KeyTable numbers = new KeyTable();

    /** The defaults, and then the values of each row of the table. */
    private final Batch values;

    /** For each key's number plus one, its last row in the values; so an absent key finds the defaults. */
    private int[] rowOfKey = new int[1];

    HashedLookup(RowBuffer table, LookupKeys keys, Schema added, Batch defaults, Workspace workspace) {
        this.keys = keys;
        SharedRows all = new SharedRows(added, workspace);
        all.add(defaults);
        for (Batch rows = table.poll(); rows != null; rows = table.poll()) {
            int[] found = numbers.add(rows.bytes(added.size()));
            if (numbers.size() >= rowOfKey.length) {
                rowOfKey = Arrays.copyOf(rowOfKey, 2 * numbers.size());
            }
            int[] places = all.add(rows);
            for (int row = 0; row < found.length; row++) {
                rowOfKey[found[row] + 1] = places[row];
            }
        }
        values = all.take();
    }

    @Override
    public Batch prepare(Batch batch) {
        int[] rows = numbers.find(keys.ofMain(batch));
        for (int i = 0; i < rows.length; i++) {
            rows[i] = rowOfKey[rows[i] + 1];
        }
        return batch.plus(values.select(rows, rows.length));
    }

    @Override
    public void merge(Batch part, Output out) {
        out.emit(part);
    }
}
