package org.samovar.engine.step.common;

import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.rows.KeyTable;
import org.samovar.engine.rows.Keys;

/** Finds values in a fixed list, comparing as their field does. Threads may share it. */
public final class ValueSet {
    public static final int ABSENT = KeyTable.ABSENT;

    private final Keys keys;
    private final KeyTable table = new KeyTable();

    public ValueSet(Field field, Conversions conversions) {
        keys = new Keys(Schema.of(field.parsed()), new int[1], conversions);
    }

    /** Numbers the distinct values from 0. */
    public int[] add(Column values) {
        return table.add(keys.encode(Batch.of(values.size(), values)));
    }

    public int[] find(Column values) {
        return table.find(keys.encode(Batch.of(values.size(), values)));
    }
}
