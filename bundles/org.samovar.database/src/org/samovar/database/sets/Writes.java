package org.samovar.database.sets;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import org.samovar.core.SetupException;
import org.samovar.engine.sql.Database;

/** Statements that wait to be sent together. Those of an earlier phase go first, unless the order must be kept. */
public final class Writes {
    private final Database database;
    private final Map<Kind, List<Pending>> waiting =
            new TreeMap<>(Comparator.comparing(Kind::phase).thenComparing(Kind::sql));
    private boolean keepsOrder;

    /** In the order in which they are sent. An insert cannot free a unique value for an earlier row, as the others can. */
    public enum Phase {
        INSERT,
        UPDATE,
        LATER_UPDATE,
        DELETE
    }

    /** The key column is null unless generated keys are wanted. */
    private record Kind(Phase phase, String sql, String keyColumn) {}

    private record Pending(List<Object> values, LongConsumer key) {}

    public Writes(Database database, boolean keepsOrder) {
        this.database = database;
        this.keepsOrder = keepsOrder;
    }

    public void keepOrder(boolean value) {
        keepsOrder = value;
    }

    public void add(Phase phase, String sql, List<Object> values) {
        add(new Kind(phase, sql, null), new Pending(values, null));
    }

    /** The consumer gets the value that the database gave that column, which may be blank for its generated one. */
    public void insert(String sql, List<Object> values, String keyColumn, LongConsumer key) {
        add(new Kind(Phase.INSERT, sql, keyColumn), new Pending(values, key));
        // Few drivers tell the keys of a whole batch.
        if (!database.dialect().looksUpInSets()) {
            flush();
        }
    }

    public void flush() {
        try {
            waiting.forEach((kind, rows) -> database.call(_ -> send(kind, rows)));
        } finally {
            clear();
        }
    }

    public void clear() {
        waiting.clear();
    }

    private void add(Kind kind, Pending row) {
        if (keepsOrder && !waiting.containsKey(kind)) {
            flush();
        }
        waiting.computeIfAbsent(kind, _ -> new ArrayList<>()).add(row);
    }

    private int send(Kind kind, List<Pending> rows) throws SQLException {
        PreparedStatement statement = kind.keyColumn == null
                ? database.prepared(kind.sql, List.of())
                : database.returning(kind.sql, kind.keyColumn, List.of());
        Database.executeAll(statement, rows.stream().map(Pending::values).toList());
        if (kind.keyColumn != null) {
            try (ResultSet keys = statement.getGeneratedKeys()) {
                for (Pending row : rows) {
                    if (!keys.next()) {
                        throw new SetupException(
                                "The database generated no key for a new row. The table needs a column that numbers itself.");
                    }
                    row.key.accept(keys.getLong(1));
                }
            }
        }
        return rows.size();
    }
}
