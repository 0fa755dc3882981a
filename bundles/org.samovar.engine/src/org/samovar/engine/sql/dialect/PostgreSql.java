package org.samovar.engine.sql.dialect;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;
import org.samovar.engine.sql.ColumnTypes.Sized;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;
import org.samovar.engine.sql.ValueReader;

/** PostgreSQL. */
record PostgreSql() implements Dialect {
    private static final String TRAITS = """
            SELECT c.relkind = 'r' AND NOT c.relhasrules AND NOT c.relrowsecurity
                   AND NOT EXISTS (SELECT 1 FROM pg_attribute WHERE attrelid = c.oid AND attidentity = 'a'),
                   c.relkind = 'f' OR c.relkind = 'v' OR c.relhasrules OR EXISTS (SELECT 1 FROM pg_trigger
                       WHERE tgrelid = c.oid AND (NOT tgisinternal OR tgconstrrelid = c.oid))
            FROM pg_class c WHERE c.oid = to_regclass(?)""";

    @Override
    public String type() {
        return "POSTGRESQL";
    }

    @Override
    public String title() {
        return "PostgreSQL";
    }

    @Override
    public String driverClass(ConnectionSpec spec) {
        return "org.postgresql.Driver";
    }

    @Override
    public String driverJar() {
        return "postgresql.jar";
    }

    @Override
    public String usualPort() {
        return "5432";
    }

    @Override
    public String url(ConnectionSpec spec) {
        return "jdbc:postgresql://" + spec.address() + "/" + spec.database();
    }

    @Override
    public Map<String, String> driverDefaults() {
        return Map.of("reWriteBatchedInserts", "true");
    }

    @Override
    public boolean isReserved(String name) {
        return ReservedWords.POSTGRESQL.contains(name.toLowerCase(Locale.ROOT));
    }

    @Override
    public String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean hasDollarQuotes() {
        return true;
    }

    @Override
    public String nextValues(String sequence, int count) {
        return "SELECT nextval(" + literal(sequence) + ") FROM generate_series(1, " + count + ")";
    }

    @Override
    public Optional<String> lock(String table) {
        return Optional.of("LOCK TABLE " + table + " IN EXCLUSIVE MODE");
    }

    @Override
    public boolean errorAbortsTransaction() {
        return true;
    }

    @Override
    public boolean streamsOnlyInTransaction() {
        return true;
    }

    @Override
    public Sized adjust(Sized sized, ResultSetMetaData columns, int position, ConnectionSpec spec) throws SQLException {
        int sqlType = columns.getColumnType(position);
        if (sqlType == Types.DOUBLE && sized.length() >= 16 && sized.precision() >= 16) {
            return new Sized(ValueType.NUMBER, -1, -1);
        }
        return sqlType == Types.NUMERIC && sized.length() <= 0 ? new Sized(ValueType.BIG_NUMBER, -1, -1) : sized;
    }

    @Override
    public ValueReader reader(ValueType type, ResultSet result, int position, Database database) throws SQLException {
        String column = type.isTemporal() ? result.getMetaData().getColumnTypeName(position) : "";
        return column.matches("date|timestamp")
                ? WallClock.reader(type, !column.equals("date"), database.conversions())
                : ValueReader.of(type);
    }

    @Override
    public boolean looksUpInSets() {
        return true;
    }

    @Override
    public String keyRows(Database database, List<TableColumn> columns, int count) {
        String marks = columns.stream()
                .map(column -> switch (column.field().type()) {
                    case STRING -> ", CAST(? AS VARCHAR)";
                    case DATE, TIMESTAMP -> ", CAST(? AS " + column.typeName() + ")";
                    default -> ", ?";
                })
                .collect(Collectors.joining());
        return IntStream.range(0, count)
                .mapToObj(n -> "(" + n + marks + ")")
                .collect(Collectors.joining(",", "VALUES ", ""));
    }

    @Override
    public TableTraits traits(Table table) {
        List<Row> found = table.database()
                .attempt(() -> table.database().rows(TRAITS, table.sql()))
                .orElse(List.of());
        boolean ordered = found.isEmpty() || (Boolean) found.get(0).get(1);
        return new TableTraits(
                true,
                table.database().hasSavepoints(),
                ordered,
                !ordered && (Boolean) found.get(0).get(0));
    }

    @Override
    public TypeNames typeNames() {
        return new TypeNames(
                "BOOLEAN",
                "BIGINT",
                "DOUBLE PRECISION",
                "NUMERIC",
                "VARCHAR",
                1_000_000,
                "TEXT",
                "TIMESTAMP",
                "TIMESTAMP",
                "BYTEA");
    }
}
