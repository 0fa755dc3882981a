package org.samovar.engine.sql;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Schema;

/** A table of an open database, with its columns as far as the account may see them. */
public final class Table {
    private final Database database;
    private final String schema;
    private final String name;
    private final String sql;
    private final Optional<List<TableColumn>> columns;

    private Table(Database database, String schema, String name, String sql) {
        this.database = database;
        this.schema = database.naming().schema(schema);
        this.name = name;
        this.sql = sql;
        columns = database.attempt(() -> describe("*"));
    }

    /** It need not exist. The schema may be blank. */
    public static Table of(Database database, String schema, String name) {
        if (name.isBlank()) {
            throw new SamovarException("No table is named.");
        }
        Naming naming = database.naming();
        Table table = new Table(database, schema, name, naming.table(schema, name));
        if (table.exists() || naming.dialect().hasMySqlSyntax() || naming.isQuoted(name)) {
            return table;
        }
        // Kettle's reserved words are not quite ours, so a table that it made may be spelled the other way.
        for (String stored : new LinkedHashSet<>(List.of(name, naming.dialect().fold(name)))) {
            Table other = new Table(database, schema, name, naming.qualified(schema, naming.quoted(stored)));
            if (other.exists()) {
                return other;
            }
        }
        return table;
    }

    /** Throws the server's reason if the table cannot be read. */
    public Table required() {
        if (!exists()) {
            describe("*");
        }
        return this;
    }

    /** As in Kettle, a table that cannot be read counts as absent. */
    public boolean exists() {
        return columns.isPresent();
    }

    public Database database() {
        return database;
    }

    public String schema() {
        return schema;
    }

    /** As it was typed. */
    public String name() {
        return name;
    }

    /** Its qualified and quoted name. */
    public String sql() {
        return sql;
    }

    public List<TableColumn> columns() {
        return columns.orElse(List.of());
    }

    public Schema fields() {
        return new Schema(columns().stream().map(TableColumn::field).toList());
    }

    /** Of columns that differ only in letter case, that which the bare name would mean. */
    public Optional<TableColumn> find(String column) {
        List<TableColumn> alike = columns().stream()
                .filter(each -> each.name().equalsIgnoreCase(column))
                .toList();
        boolean bare = database.naming().name(column).equals(column);
        String meant = bare ? database.dialect().fold(column) : column;
        return alike.stream()
                .filter(each -> each.name().equals(meant))
                .findFirst()
                .or(() -> alike.stream().findFirst());
    }

    /** Also finds a hidden column. Throws the server's reason if there is none. */
    public TableColumn column(String column) {
        return find(column)
                .orElseGet(() -> describe(database.naming().name(column)).get(0));
    }

    public boolean has(String column) {
        return exists()
                && !column.isBlank()
                && database.attempt(() -> column(column)).isPresent();
    }

    /** A column's name for SQL, whether or not the table has it. */
    public String quote(String column) {
        return find(column)
                .map(TableColumn::sql)
                .orElseGet(() -> database.naming().name(column));
    }

    public String quote(List<String> names) {
        return names.stream().map(this::quote).collect(Collectors.joining(", "));
    }

    /** The statement that inserts one row. The verb is such as {@code INSERT}. */
    public String insertion(String verb, List<String> names) {
        return verb + " INTO " + sql + " (" + quote(names) + ") VALUES ("
                + String.join(", ", Collections.nCopies(names.size(), "?")) + ")";
    }

    /** An UPDATE of these columns, without its WHERE. */
    public String update(List<String> names) {
        return "UPDATE " + sql + " SET "
                + names.stream().map(column -> quote(column) + " = ?").collect(Collectors.joining(", "));
    }

    /** Inside a transactional run it deletes the rows, since a TRUNCATE may commit. */
    public void truncate() {
        database.execute(
                database.isShared() ? "DELETE FROM " + sql : database.dialect().truncation(sql));
    }

    private List<TableColumn> describe(String what) {
        return database.call(connection -> {
            try (Statement statement = database.watch(connection.createStatement());
                    ResultSet none = statement.executeQuery("SELECT " + what + " FROM " + sql + " WHERE 1 = 0")) {
                ResultSetMetaData about = none.getMetaData();
                List<TableColumn> found = new ArrayList<>();
                for (int i = 1; i <= about.getColumnCount(); i++) {
                    found.add(new TableColumn(
                            about.getColumnName(i),
                            what.equals("*") ? database.naming().quoted(about.getColumnName(i)) : what,
                            ColumnTypes.field(about, i, database),
                            about.getColumnType(i),
                            about.getColumnTypeName(i).toLowerCase(Locale.ROOT),
                            about.getPrecision(i),
                            about.getScale(i),
                            about.isAutoIncrement(i)));
                }
                return found;
            }
        });
    }

    @Override
    public String toString() {
        return sql;
    }
}
