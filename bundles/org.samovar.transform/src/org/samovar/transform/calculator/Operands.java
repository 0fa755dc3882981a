package org.samovar.transform.calculator;

import java.math.BigDecimal;
import java.util.Arrays;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.ObjectColumn;
import org.samovar.engine.step.StepRun;

/** The computed operands of one operation, for one batch. */
record Operands(Column[] columns, StepRun run) {
    static Operands compute(Term[] terms, Batch batch, StepRun run) {
        Column[] columns = new Column[terms.length];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = terms[i].compute(batch, run);
        }
        return new Operands(columns, run);
    }

    long[] longs(int operand) {
        return ((LongColumn) columns[operand]).values();
    }

    double[] doubles(int operand) {
        return ((DoubleColumn) columns[operand]).values();
    }

    BytesColumn bytes(int operand) {
        return (BytesColumn) columns[operand];
    }

    String string(int operand, int row) {
        return bytes(operand).string(row);
    }

    BigDecimal big(int operand, int row) {
        return (BigDecimal) ((ObjectColumn) columns[operand]).get(row);
    }

    /** True where any operand is null; null itself if none is. */
    boolean[] nulls() {
        boolean[] any = null;
        for (Column column : columns) {
            boolean[] nulls = column.nulls();
            if (any == null) {
                any = nulls;
            } else if (nulls != null) {
                any = Arrays.copyOf(any, column.size());
                for (int row = 0; row < any.length; row++) {
                    any[row] |= nulls[row];
                }
            }
        }
        return any;
    }
}
