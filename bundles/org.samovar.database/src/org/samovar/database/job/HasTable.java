package org.samovar.database.job;

import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.sql.Table;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Entry(name = "Table exists", category = Entry.Category.DATABASE, summary = "Is true if a table exists.")
public record HasTable(
        @Refers(Refers.To.CONNECTION) String connection,
        @Xml("schemaname") @Refers(Refers.To.SCHEMA) @Expand String schema,

        @Xml("tablename") @Refers(Refers.To.TABLE) @Expand @Required
        String table)
        implements EntryLogic {
    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        return previous.withSuccess(Sessions.with(
                run, connection, database -> Table.of(database, schema, table).exists()));
    }
}
