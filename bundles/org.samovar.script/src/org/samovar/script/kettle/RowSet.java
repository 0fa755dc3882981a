package org.samovar.script.kettle;

import org.samovar.core.column.Batch;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Input;
import org.samovar.script.JavaValues;

/** A hop from or to a step. */
public final class RowSet {
    private final String step;
    private final Input input;
    private final RowMetaInterface fields;
    private Batch batch = Batch.of(0);
    private int next;
    private long taken;

    /** The input is null for a hop that leads away. */
    RowSet(String step, Input input, Conversions conversions) {
        this.step = step;
        this.input = input;
        fields = input == null ? null : new RowMeta(input.schema(), conversions);
    }

    public RowMetaInterface getRowMeta() {
        return fields;
    }

    public String getOriginStepName() {
        return step;
    }

    public String getDestinationStepName() {
        return step;
    }

    long taken() {
        return taken;
    }

    boolean needsBatch() {
        return batch != null && next == batch.size();
    }

    /** Null at the end. */
    Object[] take(int room) {
        if (needsBatch()) {
            batch = input.next();
            next = 0;
        }
        if (batch == null) {
            return null;
        }
        taken++;
        return row(batch, next++, input.schema(), room);
    }

    /** As users' code sees it, with room for at least that many fields. */
    static Object[] row(Batch batch, int index, Schema fields, int room) {
        Object[] row = RowDataUtil.allocateRowData(Math.max(room, batch.width()));
        for (int i = 0; i < batch.width(); i++) {
            row[i] = JavaValues.read(batch.column(i), index, fields.field(i).type());
        }
        return row;
    }

    /** A user's row as columns take it. */
    static Object[] stored(Object[] row, Schema fields) {
        Object[] values = new Object[fields.size()];
        for (int i = 0; i < Math.min(values.length, row.length); i++) {
            values[i] = JavaValues.stored(row[i], fields.field(i));
        }
        return values;
    }
}
