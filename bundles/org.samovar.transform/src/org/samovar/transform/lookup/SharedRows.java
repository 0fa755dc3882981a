package org.samovar.transform.lookup;

import java.util.Arrays;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.KeyTable;
import org.samovar.engine.rows.RowCodec;

/** Collects rows, and keeps equal ones once. Many keys share few values, which then stay in the processor's cache. */
final class SharedRows {
    /** Past this many different rows, or this much memory, sharing is not worth its table. */
    private static final int MOST_ROWS = 1 << 14;

    private static final int MOST_BYTES = 4 << 20;

    private final BatchBuilder kept;
    private final RowCodec codec;
    private final KeyTable distinct = new KeyTable();

    SharedRows(Schema fields, Workspace workspace) {
        kept = workspace.batchBuilder(fields);
        codec = new RowCodec(fields, workspace.conversions());
    }

    /** Takes a batch that starts with the fields, and gives the place of each of its rows in {@link #take}. */
    int[] add(Batch rows) {
        if (distinct.size() > MOST_ROWS || distinct.bytes() > MOST_BYTES) {
            int[] places = new int[rows.size()];
            Arrays.setAll(places, row -> kept.size() + row);
            kept.addRows(rows, 0, rows.size());
            return places;
        }
        int[] places = distinct.add(codec.encode(rows));
        for (int row = 0; row < places.length; row++) {
            if (places[row] == kept.size()) {
                kept.addRows(rows, row, row + 1);
            }
        }
        return places;
    }

    Batch take() {
        return kept.take();
    }
}
