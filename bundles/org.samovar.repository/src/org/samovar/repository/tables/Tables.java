package org.samovar.repository.tables;

import java.math.BigDecimal;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.samovar.engine.Row;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;
import org.samovar.engine.step.common.PlainText;

/** Reads and writes the rows of the repository's tables within one transaction. Inserts are sent in batches. */
public final class Tables {
    private final Database database;
    private final Map<String, Table> described;
    private final Map<String, Long> lastIds = new HashMap<>();
    private final Map<String, List<List<Object>>> waiting = new LinkedHashMap<>();
    private final SimpleDateFormat dates = new SimpleDateFormat(PlainText.DATE_MASK, Locale.US);

    /** The map keeps what is learnt of the tables for the next transaction. */
    public Tables(Database database, Map<String, Table> described) {
        this.database = database;
        this.described = described;
    }

    public List<Rec> all(String table) {
        return select(table, "");
    }

    /** In the order of their ids. */
    public List<Rec> where(String table, String column, Object value) {
        return select(table, " WHERE " + table(table).quote(column) + " = ?", value);
    }

    public Optional<Rec> byId(String table, long id) {
        return where(table, Layout.key(table).orElseThrow(), id).stream().findFirst();
    }

    /** The CODE of each row of a table of types, by its id. */
    public Map<Long, String> codes(String table) {
        Map<Long, String> codes = new HashMap<>();
        all(table).forEach(row -> codes.put(row.number(Layout.key(table).orElseThrow()), row.text("CODE")));
        return codes;
    }

    /** The id of a type, which is added if it is new. */
    public long idOfCode(String table, String code) {
        return where(table, "CODE", code).stream()
                .findFirst()
                .map(row -> row.number(Layout.key(table).orElseThrow()))
                .orElseGet(() -> insert(table, new Rec().with("CODE", code).with("DESCRIPTION", code)));
    }

    /** A row without an id gets the next. Returns the id, or 0 if the table has none. */
    public long insert(String table, Rec row) {
        Optional<String> key = Layout.key(table);
        key.filter(column -> row.find(column).isEmpty()).ifPresent(column -> row.with(column, nextId(table, column)));
        List<Object> values = new ArrayList<>();
        Layout.TABLES
                .get(table)
                .forEach((column, kind) ->
                        values.add(value(row.find(column), kind, table(table).column(column))));
        waiting.computeIfAbsent(table, _ -> new ArrayList<>()).add(values);
        return key.map(row::number).orElse(0L);
    }

    public void replace(String table, Rec row) {
        String key = Layout.key(table).orElseThrow();
        delete(table, key, row.number(key));
        insert(table, row);
    }

    public void delete(String table, String column, long value) {
        // An id that has just been freed is not given out again.
        Layout.key(table).ifPresent(key -> lastId(table, key));
        flush(table);
        database.update("DELETE FROM " + table(table) + " WHERE " + table(table).quote(column) + " = ?", value);
    }

    /** Makes other writers wait until this transaction ends. Kettle's lock is on the log table. */
    public void lock() {
        Table version = table("R_VERSION");
        database.update("UPDATE " + version + " SET " + version.quote("MAJOR_VERSION") + " = "
                + version.quote("MAJOR_VERSION"));
        database.update("DELETE FROM " + table("R_REPOSITORY_LOG") + " WHERE "
                + table("R_REPOSITORY_LOG").quote("ID_REPOSITORY_LOG") + " = -1");
    }

    public void flush() {
        List.copyOf(waiting.keySet()).forEach(this::flush);
    }

    public String now() {
        return dates.format(new Date());
    }

    private void flush(String table) {
        List<List<Object>> rows = waiting.remove(table);
        if (rows != null) {
            database.updateAll(
                    table(table)
                            .insertion(
                                    "INSERT",
                                    List.copyOf(Layout.TABLES.get(table).keySet())),
                    rows);
        }
    }

    private long nextId(String table, String key) {
        long next = lastId(table, key) + 1;
        lastIds.put(table, next);
        return next;
    }

    private long lastId(String table, String key) {
        return lastIds.computeIfAbsent(
                table, _ -> database.number("SELECT MAX(" + table(table).quote(key) + ") FROM " + table(table)));
    }

    private List<Rec> select(String table, String where, Object... values) {
        flush(table);
        Table source = table(table);
        List<String> columns = List.copyOf(Layout.TABLES.get(table).keySet());
        String order =
                Layout.key(table).map(key -> " ORDER BY " + source.quote(key)).orElse("");
        List<Rec> found = new ArrayList<>();
        for (Row row : database.rows("SELECT " + source.quote(columns) + " FROM " + source + where + order, values)) {
            Rec rec = new Rec();
            for (int i = 0; i < columns.size(); i++) {
                if (row.get(i) != null) {
                    rec.exactly(
                            columns.get(i),
                            text(row.get(i), Layout.TABLES.get(table).get(columns.get(i))));
                }
            }
            found.add(rec);
        }
        return found;
    }

    private String text(Object value, Layout.Kind kind) {
        if (kind == Layout.Kind.FLAG) {
            return value.toString().strip().matches("(?i)Y|true|1") ? "Y" : "N";
        }
        if (value instanceof Number number) {
            return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
        }
        return value instanceof Instant instant
                ? dates.format(Date.from(instant))
                : value instanceof Date date ? dates.format(date) : value.toString();
    }

    /** A flag is stored as whatever its column is: that depended on the connection which created the table. */
    private Object value(Optional<String> given, Layout.Kind kind, TableColumn column) {
        String text = given.orElse("").strip();
        boolean on = text.equalsIgnoreCase("Y");
        boolean numeric = text.matches("-?\\d{1,18}(\\.\\d+)?");
        Date date = kind == Layout.Kind.DATE ? dates.parse(text, new ParsePosition(0)) : null;
        Object value = switch (kind) {
            case NAME, TEXT -> given.orElse(null);
            case INTEGER, LONG -> numeric ? (Object) new BigDecimal(text).longValue() : null;
            case NUMBER -> numeric ? Double.valueOf(text) : null;
            case DATE -> date == null ? null : Parameters.date(database, date.getTime());
            case FLAG ->
                switch (column.field().type()) {
                    case BOOLEAN -> on;
                    case STRING -> on ? "Y" : "N";
                    default -> on ? 1L : 0L;
                };
        };
        return value == null ? Parameters.of(database, kind.field(""), null) : value;
    }

    private Table table(String name) {
        return described.computeIfAbsent(name, _ -> Table.of(database, "", name).required());
    }
}
