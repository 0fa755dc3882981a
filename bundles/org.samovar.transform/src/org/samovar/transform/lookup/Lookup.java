package org.samovar.transform.lookup;

import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.StepRun;

/** Reads the rows to look up, and chooses by their size how to match them. */
final class Lookup {
    /** The last field of a table's rows. */
    static final Field KEY = Field.of("key", ValueType.BINARY);

    private static final long MOST_BYTES_IN_MEMORY = 1L << 30;
    private static final int TABLE_BYTES_PER_ROW = 48;

    private Lookup() {}

    static Operator.Partwise<Batch> load(
            Input input, LookupKeys keys, int[] fetched, Schema added, Batch defaults, StepRun run) {
        RowBuffer table = new RowBuffer(run.workspace(), added.plus(KEY));
        long bytes = 0;
        for (Batch rows = input.next(); rows != null; rows = input.next()) {
            if (keys.isEmpty()) {
                throw new SamovarException("There is no key to look up.");
            }
            Batch values = rows.project(fetched);
            for (int i = 0; i < fetched.length; i++) {
                values = added.field(i).isLazy() ? values : values.with(i, values.column(i));
            }
            values = values.plus(keys.ofLookup(rows));
            table.add(values);
            bytes += values.compactBytes() + (long) TABLE_BYTES_PER_ROW * rows.size();
        }
        // Arrays that grow by doubling need room for both sizes.
        MemoryBudget.Reservation memory = run.workspace().reserve();
        return bytes < MOST_BYTES_IN_MEMORY && memory.tryGrow(2 * bytes)
                ? new HashedLookup(table, keys, added, defaults, run.workspace())
                : new SortedLookup(table, keys, added, defaults, run.input(), run.workspace());
    }
}
