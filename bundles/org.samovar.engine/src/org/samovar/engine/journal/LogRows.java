package org.samovar.engine.journal;

import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.Cursor;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.sql.Sequences;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;

/** Writes the rows of one log table. Values go by the ids of their fields. */
final class LogRows {
    /** The job entry log's columns are named as those of the step log. */
    private static final Map<String, String> OTHER_NAMES = Map.of("JOBNAME", "TRANSNAME", "JOBENTRYNAME", "STEPNAME");

    private static final long MILLIS_PER_DAY = 86_400_000;

    private final LogTarget target;
    private final Database database;
    private final Table table;

    LogRows(LogTarget target, Database database) {
        this.target = target;
        this.database = database;
        table = Table.of(database, target.schema(), target.table()).required();
    }

    /** Empty if that field is not written. */
    Optional<String> column(String id) {
        if (!target.columns().isEmpty()) {
            return Optional.ofNullable(target.columns().get(id));
        }
        return table.find(id)
                .or(() -> table.find(OTHER_NAMES.getOrDefault(id, id)))
                .map(TableColumn::name);
    }

    void insert(Map<String, Object> values) {
        List<String> ids = written(values);
        database.update(
                table.insertion("INSERT", columns(ids)), parameters(ids, values).toArray());
    }

    /** The row is that with the same value for the key. */
    void update(Map<String, Object> values, String key) {
        List<String> ids = written(values);
        List<Object> parameters = parameters(ids, values);
        parameters.add(values.get(key));
        database.update(table.update(columns(ids)) + " WHERE " + quoted(key) + " = ?", parameters.toArray());
    }

    /** Inserts the row that the function makes of the next number, while no other run can take that number. */
    long insertNumbered(String key, Function<Long, Map<String, Object>> row) {
        String sequence = database.spec().options().getOrDefault("SEQUENCE_FOR_BATCH_ID", "");
        try {
            return database.atomically(() -> {
                long number;
                if (sequence.isEmpty()) {
                    database.dialect().lock(table.sql()).ifPresent(database::execute);
                    number = database.number("SELECT MAX(" + quoted(key) + ") FROM " + table) + 1;
                } else {
                    number = Sequences.next(database, target.schema(), sequence, 1)[0];
                }
                insert(row.apply(number));
                return number;
            });
        } finally {
            database.dialect().unlock().ifPresent(database::execute);
        }
    }

    /** The end of the span of the latest run of that name which ended without errors. */
    Optional<Long> lastRangeEnd(String nameId, String name) {
        if (!Stream.of(nameId, "ENDDATE", "ERRORS", "STATUS", "LOGDATE")
                .allMatch(id -> column(id).isPresent())) {
            return Optional.empty();
        }
        String sql = "SELECT " + quoted("ENDDATE") + " FROM " + table + " WHERE " + quoted("ERRORS") + " = 0 AND "
                + quoted("STATUS") + " = 'end' AND " + quoted(nameId) + " = ? ORDER BY " + quoted("LOGDATE") + " DESC, "
                + quoted("ENDDATE") + " DESC";
        return firstDate(database, sql, List.of(name));
    }

    /** Deletes the rows of that name that are older than the table keeps them. */
    void expire(String nameId, String name, String dateId, long nowMillis) {
        if (target.daysKept() > 0
                && column(nameId).isPresent()
                && column(dateId).isPresent()) {
            database.update(
                    "DELETE FROM " + table + " WHERE " + quoted(dateId) + " < ? AND " + quoted(nameId) + " = ?",
                    parameter(new Date(nowMillis - (long) (target.daysKept() * MILLIS_PER_DAY))),
                    name);
        }
    }

    static Optional<Long> firstDate(Database database, String sql, List<?> values) {
        try (Cursor cursor = database.query(sql, values, 1)) {
            return cursor.as(Schema.of(Field.of("date", ValueType.DATE))).remainingRows().stream()
                    .findFirst()
                    .map(row -> (Date) row.get(0))
                    .map(Date::getTime);
        }
    }

    private String quoted(String id) {
        return table.quote(column(id).orElseThrow());
    }

    private List<String> written(Map<String, Object> values) {
        return values.keySet().stream().filter(id -> column(id).isPresent()).toList();
    }

    private List<String> columns(List<String> ids) {
        return ids.stream().map(id -> column(id).orElseThrow()).toList();
    }

    private List<Object> parameters(List<String> ids, Map<String, Object> values) {
        List<Object> parameters = new ArrayList<>();
        for (String id : ids) {
            Object value = values.get(id);
            ValueType type = table.column(column(id).orElseThrow()).field().type();
            parameters.add(
                    value instanceof Boolean flag && type == ValueType.STRING ? flag ? "Y" : "N" : parameter(value));
        }
        return parameters;
    }

    private Object parameter(Object value) {
        return value instanceof Date date ? Parameters.date(database, date.getTime()) : value;
    }
}
