package org.samovar.database.sets;

import java.util.List;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.value.Field;

/** Turns what was found for each row into columns. */
public final class FoundColumns {
    private FoundColumns() {}

    /** The fields' values start at that position in each row. */
    public static Column[] of(Object[][] rows, List<Field> fields, int first) {
        Column[] columns = new Column[fields.size()];
        for (int i = 0; i < columns.length; i++) {
            ColumnBuilder builder = ColumnBuilder.of(fields.get(i).type(), rows.length);
            for (Object[] row : rows) {
                builder.addValue(row[first + i]);
            }
            columns[i] = builder.build();
        }
        return columns;
    }
}
