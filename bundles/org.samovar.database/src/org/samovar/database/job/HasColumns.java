package org.samovar.database.job;

import java.util.List;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.sql.Table;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Columns exist in a table",
        category = Entry.Category.DATABASE,
        summary = "Is true if a table has all the listed columns.")
public record HasColumns(
        @Refers(Refers.To.CONNECTION) String connection,
        @Xml("schemaname") @Refers(Refers.To.SCHEMA) @Expand String schema,

        @Xml("tablename") @Refers(Refers.To.TABLE) @Expand @Required
        String table,

        @Xml("fields/field") List<Item> columns)
        implements EntryLogic {
    /** A column. */
    public record Item(@Refers(Refers.To.COLUMN) @Expand String name) {}

    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        List<String> missing = Sessions.with(run, connection, database -> {
            Table found = Table.of(database, schema, table).required();
            return columns.stream()
                    .map(Item::name)
                    .filter(name -> !found.has(name))
                    .toList();
        });
        if (!missing.isEmpty()) {
            run.log().write(LogLevel.ERROR, table + " has no column " + String.join(", ", missing) + ".");
        }
        return previous.with(missing.isEmpty(), missing.isEmpty() ? 0 : 1)
                .withLines(Result.Lines.WRITTEN, columns.size() - missing.size());
    }
}
