package org.samovar.engine.step.common;

import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.value.ValueType;

/** Fills a field's nulls with the value before them, from batch to batch. */
public final class Repeater {
    private final ValueType type;
    private Object last;

    public Repeater(ValueType type) {
        this.type = type;
    }

    public Column fill(Column column) {
        ColumnBuilder values = ColumnBuilder.of(type, column.size());
        for (int row = 0; row < column.size(); row++) {
            last = column.isNull(row) ? last : column.value(row, type);
            values.addValue(last);
        }
        return values.build();
    }
}
