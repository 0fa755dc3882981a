package org.samovar.script.kettle;

import org.samovar.core.column.Batch;
import org.samovar.core.convert.Conversions;
import org.samovar.engine.step.Input;
import org.samovar.script.JavaValues;

/** A hop from or to a step. */
public final class RowSet {
    private final String step;
    private final Input input;
    private final RowMetaInterface fields;
    private Batch batch = Batch.of(0);
    private int next;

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
        Object[] row = RowDataUtil.allocateRowData(Math.max(room, batch.width()));
        for (int i = 0; i < batch.width(); i++) {
            row[i] = JavaValues.read(
                    batch.column(i), next, input.schema().field(i).type());
        }
        next++;
        return row;
    }
}
