package org.samovar.engine.sql;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** What a database holds. A blank schema is the connection's own. */
public record Catalog(Database database) {
    /** An object's name, and its schema, which may be blank. */
    public record Item(String schema, String name) {}

    public List<String> catalogs() {
        return names(connection -> connection.getMetaData().getCatalogs());
    }

    /** What a step's schema setting can name. MySQL calls these catalogs. */
    public List<String> schemas() {
        return schemasAreCatalogs()
                ? catalogs()
                : names(connection -> connection.getMetaData().getSchemas());
    }

    public String currentSchema() {
        return Objects.toString(
                database.call(schemasAreCatalogs() ? Connection::getCatalog : Connection::getSchema), "");
    }

    public List<Item> tables(String schema) {
        return objects(schema, "TABLE", "BASE TABLE", "PARTITIONED TABLE");
    }

    public List<Item> views(String schema) {
        return objects(schema, "VIEW", "MATERIALIZED VIEW");
    }

    public List<Item> synonyms(String schema) {
        return objects(schema, "SYNONYM");
    }

    public List<Item> procedures(String schema) {
        return items(schema, (about, catalog, name) -> about.getProcedures(catalog, name, "%"));
    }

    /** The columns of a table's primary key. */
    public List<String> primaryKey(Item table) {
        return database.call(connection -> {
            String catalog = schemasAreCatalogs() ? table.schema : connection.getCatalog();
            try (ResultSet keys = connection
                    .getMetaData()
                    .getPrimaryKeys(catalog, schemasAreCatalogs() ? null : table.schema, table.name)) {
                Map<Integer, String> columns = new TreeMap<>();
                while (keys.next()) {
                    columns.put(keys.getInt("KEY_SEQ"), keys.getString("COLUMN_NAME"));
                }
                return List.copyOf(columns.values());
            }
        });
    }

    @FunctionalInterface
    private interface Listing {
        ResultSet list(DatabaseMetaData about, String catalog, String schema) throws SQLException;
    }

    private List<Item> objects(String schema, String... types) {
        return items(schema, (about, catalog, name) -> about.getTables(catalog, name, "%", types));
    }

    private List<Item> items(String typed, Listing listing) {
        String chosen = database.naming().schema(typed);
        String schema = chosen.isEmpty()
                ? currentSchema()
                : schemas().contains(chosen) ? chosen : database.dialect().fold(chosen);
        return database.call(connection -> {
            boolean inCatalog = schemasAreCatalogs();
            try (ResultSet found = listing.list(
                    connection.getMetaData(),
                    inCatalog ? schema : connection.getCatalog(),
                    inCatalog || schema.isEmpty() ? null : schema)) {
                List<Item> items = new ArrayList<>();
                while (found.next()) {
                    String owner = Objects.toString(found.getString(inCatalog ? 1 : 2), "");
                    // The driver takes the schema for a pattern, in which _ matches any character.
                    if (schema.isEmpty() || owner.isEmpty() || owner.equalsIgnoreCase(schema)) {
                        items.add(new Item(owner, found.getString(3)));
                    }
                }
                return items;
            }
        });
    }

    private boolean schemasAreCatalogs() {
        return database.dialect().hasMySqlSyntax();
    }

    private List<String> names(Database.Work<ResultSet> listing) {
        return database.call(connection -> {
            try (ResultSet found = listing.run(connection)) {
                List<String> names = new ArrayList<>();
                while (found.next()) {
                    names.add(found.getString(1));
                }
                return names;
            }
        });
    }

    public Table table(Item item) {
        Naming naming = database.naming();
        return Table.of(database, item.schema.isEmpty() ? "" : naming.quoted(item.schema), naming.quoted(item.name));
    }
}
