package org.samovar.database.job;

import java.util.List;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.sql.Table;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Entry(name = "Truncate tables", category = Entry.Category.DATABASE, summary = "Empties tables.")
public record TruncateTables(
        @Refers(Refers.To.CONNECTION) String connection,

        @Xml("arg_from_previous")
        @Label("Take the tables from the result's rows")
        @Help("Each row has a table, then its schema.")
        boolean fromRows,

        @Xml("fields/field") List<Item> tables)
        implements EntryLogic {
    /** A table. */
    public record Item(
            @Xml("name") @Expand @Refers(Refers.To.TABLE) String table,

            @Xml("schemaname") @Expand @Refers(Refers.To.SCHEMA)
            String schema) {}

    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        List<Item> chosen = !fromRows
                ? tables
                : previous.rows().stream()
                        .map(row -> new Item(row.text(0, run.conversions()), row.text(1, run.conversions())))
                        .toList();
        int emptied = fromRows && chosen.isEmpty()
                ? 0
                : Sessions.<Integer>with(run, connection, database -> {
                    // As in Kettle, the first table that fails ends the entry.
                    List<Item> named = chosen.stream()
                            .filter(item -> !item.table.isBlank())
                            .toList();
                    named.forEach(
                            item -> Table.of(database, item.schema, item.table).truncate());
                    return named.size();
                });
        return previous.with(true, 0).withLines(Result.Lines.DELETED, emptied);
    }
}
