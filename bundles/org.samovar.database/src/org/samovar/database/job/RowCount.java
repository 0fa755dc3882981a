package org.samovar.database.job;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.engine.Result;
import org.samovar.engine.Row;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.sql.Cursor;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Table;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

/** A test of how many rows a table or query has. */
public record RowCount(
        @Refers(Refers.To.CONNECTION) String connection,

        @Xml("schemaname") @Refers(Refers.To.SCHEMA) @Expand @AppliesIf("!useQuery")
        String schema,

        @Xml("tablename") @Refers(Refers.To.TABLE) @Expand @AppliesIf("!useQuery")
        String table,

        @Xml("is_custom_sql") @Label("Count the rows of a query")
        boolean useQuery,

        @Xml("custom_sql") @Shown(Shown.As.SQL) @AppliesIf("useQuery") @Label("SQL")
        String sql,

        @Xml("is_usevars") @AppliesIf("useQuery") @Label("Replace variables in the SQL")
        boolean replaceVariables,

        @Xml("clear_result_rows") @Initial("Y") @AppliesIf("useQuery") @Label("Clear the result's rows")
        boolean clearRows,

        @Xml("add_rows_result") @AppliesIf("useQuery") @Label("Add its rows to the result")
        boolean addRows,

        @Xml("success_condition") @Lenient @Initial("rows_count_greater") @Label("True if the count is")
        Test test) {
    private static final int ROWS_AT_ONCE = 4096;

    /** How the count is compared with the entry's number. */
    public enum Test {
        @Spelling("rows_count_equal")
        EQUAL,
        @Spelling("rows_count_different")
        DIFFERENT,
        @Spelling("rows_count_smaller")
        SMALLER,
        @Spelling("rows_count_smaller_equal")
        AT_MOST,
        @Spelling("rows_count_greater")
        GREATER,
        @Spelling("rows_count_greater_equal")
        AT_LEAST
    }

    /** The result has the count as its lines read. */
    Result evaluate(long number, Result previous, EntryRun run) throws InterruptedException {
        List<Row> rows = new ArrayList<>(useQuery && clearRows ? List.of() : previous.rows());
        long count = Sessions.with(
                run,
                connection,
                database -> useQuery
                        ? count(database, replaceVariables ? run.variables().expand(sql) : sql, rows)
                        : database.number("SELECT COUNT(*) FROM " + Table.of(database, schema, table)));
        boolean holds = switch (test) {
            case EQUAL -> count == number;
            case DIFFERENT -> count != number;
            case SMALLER -> count < number;
            case AT_MOST -> count <= number;
            case GREATER -> count > number;
            case AT_LEAST -> count >= number;
        };
        return previous.with(holds, 0)
                .withRows(Collections.unmodifiableList(rows))
                .withLines(Result.Lines.READ, count);
    }

    private long count(Database database, String query, List<Row> rows) {
        long count = 0;
        try (Cursor cursor = database.stream(query, List.of(), 0)) {
            for (Batch batch = cursor.next(ROWS_AT_ONCE); batch != null; batch = cursor.next(ROWS_AT_ONCE)) {
                count += batch.size();
                rows.addAll(addRows ? Row.of(cursor.schema(), batch) : List.of());
            }
        }
        return count;
    }
}
