package org.samovar.database.load;

import java.util.List;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.database.sets.Target;
import org.samovar.database.sets.Writes;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.DatabaseException;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.sql.TableColumn;

/** Inserts rows into one table, by the fastest way that stores the same as one INSERT for each row. */
public final class Inserter {
    private static final int FEWEST_IN_BULK = 32;
    private static final int MOST_DOUBLINGS = 20;

    private final Target target;
    private final Database database;
    private final List<String> columns;
    private final Schema fields;
    private final String sql;
    private final Writes writes;
    private boolean mayTryBulk;
    private long rowsWithoutBulk;
    private int failedLoads;
    private BulkText text;
    private BulkChannel channel;

    /** The fields are those of the rows that it is given, one for each column. The verb is such as INSERT. */
    public Inserter(Target target, String verb, List<String> columns, Schema fields) {
        this.target = target;
        this.columns = columns;
        this.fields = fields;
        database = target.table().database();
        sql = target.table().insertion(verb, columns);
        writes = new Writes(database, true);
        mayTryBulk = verb.equals("INSERT")
                && target.traits().plain()
                && target.traits().undoable();
    }

    Target target() {
        return target;
    }

    public void insert(Batch rows) {
        boolean inBulk = rows.size() >= FEWEST_IN_BULK && rowsWithoutBulk <= 0 && hasChannel();
        int loaded = inBulk ? load(new BulkStream(text, rows)) : 0;
        writes.clear();
        int[] all = fields.positions();
        for (int row = loaded; row < rows.size(); row++) {
            writes.add(Writes.Phase.INSERT, sql, Parameters.of(database, fields, rows, row, all));
        }
        writes.flush();
        rowsWithoutBulk = Math.max(0, rowsWithoutBulk - rows.size());
    }

    /** Gives each row's generated key to the consumer, with the row's position. */
    void insert(Batch rows, ObjLongConsumer<Integer> keys) {
        String column = target.table().columns().stream()
                .filter(TableColumn::generated)
                .map(TableColumn::name)
                .findFirst()
                .orElse("");
        writes.clear();
        for (int row = 0; row < rows.size(); row++) {
            int position = row;
            writes.insert(
                    sql,
                    Parameters.of(database, fields, rows, row, fields.positions()),
                    column,
                    key -> keys.accept(position, key));
        }
        writes.flush();
    }

    /** What MySQL last had to say of values that it changed or rows that it skipped. */
    Optional<String> warning() {
        return database.rows("SHOW WARNINGS LIMIT 1").stream().findFirst().map(row -> (String) row.get("Message"));
    }

    private boolean hasChannel() {
        if (mayTryBulk) {
            mayTryBulk = false;
            text = BulkText.of(target.table(), columns, fields).orElse(null);
            channel = text == null
                    ? null
                    : BulkChannel.of(target.table(), columns, fields).orElse(null);
        }
        return channel != null;
    }

    /** A load may refuse what an INSERT takes, so after a failure these rows, and ever more, go the usual way. */
    private int load(BulkStream lines) {
        try {
            return lines.isEmpty() ? 0 : Math.toIntExact(database.call(connection -> channel.load(connection, lines)));
        } catch (DatabaseException e) {
            rowsWithoutBulk = (long) lines.rowsOffered() << Math.min(failedLoads++, MOST_DOUBLINGS);
            throw e;
        }
    }
}
