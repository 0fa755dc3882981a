package org.samovar.database.sets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.KeyTable;
import org.samovar.engine.rows.Keys;

/** What has been found for keys that are exactly equal. It starts afresh when it outgrows the run's memory. */
public final class KeyCache {
    private static final int BYTES_PER_VALUE = 64;

    private final Keys keys;
    private final MemoryBudget.Reservation memory;
    private KeyTable table = new KeyTable();
    private final List<Object[]> found = new ArrayList<>();
    private long valueBytes;

    public KeyCache(Schema rows, int[] fields, Workspace workspace) {
        keys = new Keys(rows.unordered(), fields, workspace.conversions());
        memory = workspace.reserve();
    }

    /** A place for each row's key, which holds until the next call. */
    public int[] places(Batch rows) {
        if (!fits()) {
            clear();
        }
        return add(rows);
    }

    /** Like {@link #places}, however much it holds. */
    public int[] add(Batch rows) {
        int[] places = table.add(keys.encode(rows));
        found.addAll(Collections.nCopies(table.size() - found.size(), null));
        return places;
    }

    /** Like {@link #places}, but adds nothing: an unknown key gives a place that holds nothing. */
    public int[] find(Batch rows) {
        return table.find(keys.encode(rows));
    }

    /** Null if nothing has been put there. */
    public Object[] get(int place) {
        return place == KeyTable.ABSENT ? null : found.get(place);
    }

    public void put(int place, Object[] values) {
        found.set(place, values);
        for (Object value : values) {
            valueBytes += BYTES_PER_VALUE
                    + (value instanceof String text
                            ? 2L * text.length()
                            : value instanceof byte[] bytes ? bytes.length : 0);
        }
    }

    /** Whether the run's memory has room for what it holds. */
    public boolean fits() {
        return !table.isFull() && memory.tryGrow(table.bytes() + valueBytes + 24L * found.size() - memory.bytes());
    }

    public void clear() {
        table = new KeyTable();
        found.clear();
        valueBytes = 0;
        memory.resize(0);
    }

    public void remove(int place) {
        found.set(place, null);
    }
}
