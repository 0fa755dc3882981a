package org.samovar.database.sets;

import java.util.List;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;

/** Many rows of question marks, as a query that a table can be joined to. */
final class ValueRows {
    private static final int MOST_ROWS = 1024;
    private static final int MOST_VALUES = 30_000;

    private ValueRows() {}

    /** How many rows of that many values one statement takes. */
    static int capacity(int values) {
        return Math.clamp(MOST_VALUES / values, 2, MOST_ROWS);
    }

    /**
     * Its columns are n, which counts the rows from 0, and then k0, k1 and so on. Those from the first key on take the
     * collation of the table's columns.
     */
    static String sql(Table table, List<TableColumn> columns, int firstKey, int count) {
        StringBuilder sql = new StringBuilder("SELECT 0 AS n");
        for (int i = 0; i < columns.size(); i++) {
            boolean collated = i >= firstKey && columns.get(i).field().type() == ValueType.STRING;
            sql.append(", ")
                    .append(collated ? columns.get(i).sql() : "NULL")
                    .append(" AS k")
                    .append(i);
        }
        return sql + " FROM " + table + " WHERE 1 = 0 UNION ALL "
                + table.database().dialect().keyRows(table.database(), columns, count);
    }
}
