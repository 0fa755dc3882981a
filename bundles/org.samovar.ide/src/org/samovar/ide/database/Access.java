package org.samovar.ide.database;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Row;
import org.samovar.engine.sql.Catalog;
import org.samovar.engine.sql.Cursor;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Naming;
import org.samovar.engine.sql.SqlScript;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;
import org.samovar.ide.Ide;

/** What Spoon asks of one connection of a file. Each call connects anew and may wait: none is for the UI thread. */
public record Access(FlowFile file, String connection) {
    public static final int PREVIEW_ROWS = 200;

    /** A table's columns and first rows. */
    public record Sample(List<TableColumn> columns, List<Row> rows) {}

    /** What a schema holds. */
    public record Content(List<Catalog.Item> tables, List<Catalog.Item> views) {}

    public <T> T with(Function<Database, T> work) throws IOException {
        try (Database database = Ide.ENGINE.connections(file, Ide.options(file)).open(connection)) {
            return work.apply(database);
        }
    }

    /** The name and version of the server. */
    public static String product(Database database) {
        return database.call(open -> open.getMetaData().getDatabaseProductName() + " "
                + open.getMetaData().getDatabaseProductVersion());
    }

    public Content content(String schema) throws IOException {
        return with(database -> new Content(new Catalog(database).tables(schema), new Catalog(database).views(schema)));
    }

    public Sample sample(Catalog.Item item) throws IOException {
        return with(database -> {
            Table table = new Catalog(database).table(item).required();
            try (Cursor cursor = database.stream("SELECT * FROM " + table, List.of(), PREVIEW_ROWS)) {
                return new Sample(table.columns(), cursor.remainingRows());
            }
        });
    }

    /** A query of all its columns. The schema is left out if it is blank. */
    public String select(Catalog.Item item, String schema) throws IOException {
        return with(database -> {
            Naming naming = database.naming();
            return new Catalog(database)
                            .table(item).required().columns().stream()
                                    .map(column -> naming.stored(column.name()))
                                    .collect(Collectors.joining(",\n  ", "SELECT\n  ", "\nFROM "))
                    + (schema.isEmpty() ? "" : naming.stored(schema) + ".")
                    + naming.stored(item.name());
        });
    }

    /** Returns how many statements there were. */
    public int execute(String script) throws IOException {
        return with(database -> {
            List<String> statements = SqlScript.split(script, database.dialect());
            statements.forEach(database::execute);
            return statements.size();
        });
    }
}
