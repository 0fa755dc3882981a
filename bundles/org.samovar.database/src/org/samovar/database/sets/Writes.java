package org.samovar.database.sets;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.samovar.core.SetupException;
import org.samovar.engine.sql.Database;

/** Statements that wait to be sent together. Those of an earlier phase go first, unless the order must be kept. */
public final class Writes {
    private final Database database;
    private final Map<Kind, Queue> waiting =
            new TreeMap<>(Comparator.comparing(Kind::phase).thenComparing(Kind::name));
    private boolean keepsOrder;

    /** In the order in which they are sent. An insert cannot free a unique value for an earlier row, as the others can. */
    public enum Phase {
        INSERT,
        UPDATE,
        LATER_UPDATE,
        DELETE
    }

    private record Kind(Phase phase, String name) {}

    private record Queue(List<Pending> rows, Consumer<List<Pending>> sender) {}

    /** The consumer is null unless a generated key is wanted. */
    private record Pending(List<Object> values, LongConsumer key) {}

    public Writes(Database database, boolean keepsOrder) {
        this.database = database;
        this.keepsOrder = keepsOrder;
    }

    public void keepOrder(boolean value) {
        keepsOrder = value;
    }

    public void add(Phase phase, String sql, List<Object> values) {
        add(phase, sql, values, rows -> database.updateAll(sql, rows));
    }

    /** An update's key must differ from those of the others that wait for the same change. */
    public void add(Phase phase, KeyedChange change, List<Object> values) {
        add(phase, change.name(), values, change::send);
    }

    /** For writes with their own way to the server. The sender gets the values of all that wait under that name. */
    public void add(Phase phase, String name, List<Object> values, Consumer<List<List<Object>>> sender) {
        add(new Kind(phase, name), new Pending(values, null), rows -> sender.accept(valuesOf(rows)));
    }

    /** The consumer gets the value that the database gave that column, which may be blank for its generated one. */
    public void insert(String sql, List<Object> values, String keyColumn, LongConsumer key) {
        add(
                new Kind(Phase.INSERT, sql),
                new Pending(values, key),
                rows -> database.call(_ -> sendForKeys(sql, keyColumn, rows)));
        // Few drivers tell the keys of a whole batch.
        if (!database.dialect().looksUpInSets()) {
            flush();
        }
    }

    public void flush() {
        try {
            waiting.values().forEach(queue -> queue.sender.accept(queue.rows));
        } finally {
            clear();
        }
    }

    public void clear() {
        waiting.clear();
    }

    private void add(Kind kind, Pending row, Consumer<List<Pending>> sender) {
        if (keepsOrder && !waiting.containsKey(kind)) {
            flush();
        }
        waiting.computeIfAbsent(kind, _ -> new Queue(new ArrayList<>(), sender))
                .rows
                .add(row);
    }

    private int sendForKeys(String sql, String keyColumn, List<Pending> rows) throws SQLException {
        PreparedStatement statement =
                Database.executeAll(database.returning(sql, keyColumn, List.of()), valuesOf(rows));
        try (ResultSet keys = statement.getGeneratedKeys()) {
            for (Pending row : rows) {
                if (!keys.next()) {
                    throw new SetupException(
                            "The database generated no key for a new row. The table needs a column that numbers itself.");
                }
                row.key.accept(keys.getLong(1));
            }
        }
        return rows.size();
    }

    private static List<List<Object>> valuesOf(List<Pending> rows) {
        return rows.stream().map(Pending::values).toList();
    }
}
