package org.samovar.engine.sql.dialect;

import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;
import org.samovar.engine.sql.Catalog;
import org.samovar.engine.sql.ColumnTypes.Sized;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;
import org.samovar.engine.sql.ValueReader;

/** MySQL through Connector/J, and MariaDB through its own driver. */
record MySql(boolean maria) implements Dialect {
    private static final String TRAITS = """
            SELECT (SELECT COUNT(*) FROM information_schema.tables t
                    JOIN information_schema.engines e ON e.engine = t.engine AND e.savepoints = 'YES'
                    WHERE t.table_schema = ? AND t.table_name = ?),
                   (SELECT COUNT(*) FROM information_schema.triggers WHERE event_object_schema = ? AND event_object_table = ?)
                   + (SELECT COUNT(*) FROM information_schema.referential_constraints
                      WHERE constraint_schema = ? AND table_name = ? AND referenced_table_name = table_name),
                   @@sql_mode""";

    /** Null stands for an expression or a computed column. */
    private static final String UNIQUE_COLUMNS = """
            SELECT c.column_name FROM information_schema.statistics s
            LEFT JOIN information_schema.columns c ON c.table_schema = ? AND c.table_name = ?
              AND c.column_name = s.column_name AND c.generation_expression = ''
            WHERE s.table_schema = ? AND s.table_name = ? AND s.non_unique = 0""";

    private static final Pattern WITHOUT_ROW_LISTS = Pattern.compile("[0-7]\\.|8\\.0\\.(\\d|1[0-8])\\b");

    @Override
    public String type() {
        return maria ? "MARIADB" : "MYSQL";
    }

    @Override
    public String title() {
        return maria ? "MariaDB" : "MySQL";
    }

    @Override
    public String driverClass(ConnectionSpec spec) {
        return maria ? "org.mariadb.jdbc.Driver" : "com.mysql.cj.jdbc.Driver";
    }

    @Override
    public String driverJar() {
        return maria
                ? "mariadb-java-client.jar (Maven: org.mariadb.jdbc:mariadb-java-client)"
                : "mysql-connector-j.jar";
    }

    @Override
    public String usualPort() {
        return "3306";
    }

    @Override
    public String url(ConnectionSpec spec) {
        return (maria ? "jdbc:mariadb://" : "jdbc:mysql://") + spec.address() + "/" + spec.database();
    }

    /** The path, below which no file can be, lets a step hand over its rows in bulk and the server read nothing. */
    @Override
    public Map<String, String> driverDefaults() {
        return maria
                ? Map.of()
                : Map.of("rewriteBatchedStatements", "true", "allowLoadLocalInfileInPath", "/dev/null/none");
    }

    @Override
    public String quote() {
        return "`";
    }

    @Override
    public boolean isReserved(String name) {
        return ReservedWords.MYSQL.contains(name.toLowerCase(Locale.ROOT));
    }

    @Override
    public String fold(String name) {
        return name;
    }

    @Override
    public boolean hasMySqlSyntax() {
        return true;
    }

    @Override
    public String literal(String text) {
        return "'"
                + text.replace("\\", "\\\\")
                        .replace("'", "\\'")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r") + "'";
    }

    @Override
    public boolean hasSequences() {
        return maria;
    }

    @Override
    public Optional<String> lock(String table) {
        return Optional.of("LOCK TABLES " + table + " WRITE");
    }

    @Override
    public Optional<String> unlock() {
        return Optional.of("UNLOCK TABLES");
    }

    @Override
    public long unknownKey(boolean generated) {
        return generated ? 1 : 0;
    }

    /** Connector/J streams only when given this size. */
    @Override
    public int fetchSize(DatabaseMetaData driver, int limit) throws SQLException {
        return driver.getDriverName().startsWith("MySQL") ? Integer.MIN_VALUE : Dialect.super.fetchSize(driver, limit);
    }

    @Override
    public Sized adjust(Sized sized, ResultSetMetaData columns, int position, ConnectionSpec spec) throws SQLException {
        int sqlType = columns.getColumnType(position);
        boolean isFloat = sqlType == Types.DOUBLE || sqlType == Types.FLOAT || sqlType == Types.REAL;
        if (isFloat && sized.precision() >= sized.length()) {
            return new Sized(ValueType.NUMBER, -1, -1);
        }
        return sized.type() == ValueType.STRING ? new Sized(ValueType.STRING, -1, sized.precision()) : sized;
    }

    /** With an option for time zones, only the driver knows what a time means. */
    @Override
    public ValueReader reader(ValueType type, ResultSet result, int position, Database database) throws SQLException {
        String column = type.isTemporal() ? result.getMetaData().getColumnTypeName(position) : "";
        boolean local = !database.spec().host().isEmpty()
                && !(database.spec().database() + database.spec().options().keySet()).matches("(?is).*timezone.*");
        return column.equals("DATE") || local && column.matches("DATETIME|TIMESTAMP")
                ? WallClock.reader(type, !column.equals("DATE"), database.conversions())
                : ValueReader.of(type);
    }

    @Override
    public boolean looksUpInSets() {
        return true;
    }

    @Override
    public String keyRows(Database database, List<TableColumn> columns, int count) {
        String marks = columns.stream()
                .map(column -> column.field().type().isTemporal() ? ",CAST(? AS DATETIME(6))" : ",?")
                .collect(Collectors.joining());
        IntStream rows = IntStream.range(0, count);
        return hasRowLists(database)
                ? rows.mapToObj(n -> "ROW(" + n + marks + ")").collect(Collectors.joining(",", "VALUES ", ""))
                : rows.mapToObj(n -> "SELECT " + n + marks).collect(Collectors.joining(" UNION ALL "));
    }

    /** MySQL has them since 8.0.19, and reads them several times faster than a union. */
    private static boolean hasRowLists(Database database) {
        String version = database.call(connection -> connection.getMetaData().getDatabaseProductVersion());
        return !version.contains("MariaDB")
                && !WITHOUT_ROW_LISTS.matcher(version).lookingAt();
    }

    /** In a unique index, the order decides whether a value is free in time. */
    @Override
    public boolean changesByJoin(Table table, List<String> columns) {
        Database database = table.database();
        String schema = schemaOf(table);
        return hasRowLists(database)
                && (columns.isEmpty()
                        || database.attempt(() ->
                                        database
                                                .rows(UNIQUE_COLUMNS, schema, table.name(), schema, table.name())
                                                .stream()
                                                .map(row -> (String) row.get(0))
                                                .noneMatch(unique -> unique == null
                                                        || columns.stream().anyMatch(unique::equalsIgnoreCase)))
                                .orElse(false));
    }

    private static String schemaOf(Table table) {
        return table.schema().isEmpty() ? new Catalog(table.database()).currentSchema() : table.schema();
    }

    @Override
    public TableTraits traits(Table table) {
        Database database = table.database();
        String schema = schemaOf(table);
        String name = table.name();
        Optional<Row> found = database.attempt(() ->
                database.rows(TRAITS, schema, name, schema, name, schema, name).get(0));
        if (found.isEmpty()) {
            return new TableTraits(false, false, true, false);
        }
        boolean undoable = ((Number) found.get().get(0)).longValue() > 0;
        boolean ordered = !undoable || ((Number) found.get().get(1)).longValue() > 0;
        String mode = String.valueOf(found.get().get(2));
        if (!undoable && mode.contains("STRICT_TRANS_TABLES")) {
            // In such a table that mode refuses a bad value only in a statement's first row, and cuts it in the others.
            database.execute("SET sql_mode = CONCAT(@@sql_mode, ',STRICT_ALL_TABLES')");
        }
        return new TableTraits(
                mode.contains("STRICT_"), undoable, ordered, !ordered && !mode.contains("NO_BACKSLASH_ESCAPES"));
    }

    @Override
    public String keyType(boolean generated) {
        return "BIGINT" + (generated ? " AUTO_INCREMENT" : "") + " NOT NULL PRIMARY KEY";
    }

    @Override
    public TypeNames typeNames() {
        return new TypeNames(
                "BOOLEAN",
                "BIGINT",
                "DOUBLE",
                "DECIMAL(65, 30)",
                "VARCHAR",
                255,
                "LONGTEXT",
                "DATETIME",
                "DATETIME(6)",
                "LONGBLOB");
    }

    /** SQL file output writes these into users' files, so they are Kettle's choices. */
    @Override
    public String columnType(Field field) {
        int length = field.length();
        if (field.type() == ValueType.STRING && (length <= 1 || length > 255)) {
            return length <= 0
                    ? "TINYTEXT"
                    : length == 1
                            ? "CHAR(1)"
                            : length < 1 << 16 ? "TEXT" : length < 1 << 24 ? "MEDIUMTEXT" : "LONGTEXT";
        }
        return field.type() == ValueType.INTEGER && length <= 0 ? "INT" : Dialect.super.columnType(field);
    }
}
