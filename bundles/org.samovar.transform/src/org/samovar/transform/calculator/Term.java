package org.samovar.transform.calculator;

import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.StepRun;

/** A bound expression: its type, and the way to its values for a batch. Threads may share it. */
record Term(ValueType type, Values values) {
    @FunctionalInterface
    interface Values {
        Column compute(Batch batch, StepRun run);
    }

    static Term constant(ValueType type, Object value) {
        return new Term(type, (batch, _) -> Column.constant(type, value, batch.size()));
    }

    Column compute(Batch batch, StepRun run) {
        return values.compute(batch, run);
    }

    /** This term's value, or the other's where this one is null. An empty string is not null here. */
    Term orElse(Term other) {
        return new Term(type, (batch, run) -> {
            Column first = compute(batch, run);
            if (first.nulls() == null) {
                return first;
            }
            Column second = other.compute(batch, run);
            ColumnBuilder merged = ColumnBuilder.of(type, batch.size());
            for (int row = 0; row < batch.size(); row++) {
                merged.addFrom(first.isNull(row) ? second : first, row);
            }
            return merged.build();
        });
    }
}
