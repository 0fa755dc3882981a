package org.samovar.database.change;

import java.util.List;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.database.load.Inserter;
import org.samovar.database.sets.Differences;
import org.samovar.database.sets.KeyedChange;
import org.samovar.database.sets.Partners;
import org.samovar.database.sets.Target;
import org.samovar.database.sets.Term;
import org.samovar.database.sets.Where;
import org.samovar.database.sets.Writes;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.sql.Table;

/** Inserts, updates and deletes the rows of one table for one set of input rows after another. */
final class TableEditor {
    private final KeyedRows keyed;
    private final Target target;
    private final Database database;
    private final Where where;
    private final Writes writes;
    private final boolean inserts;
    private final int[] updatedFields;
    private final Inserter inserter;
    private final KeyedChange keyedUpdate;
    private final KeyedChange keyedDelete;
    private final String update;
    private Partners partners;
    private Differences differences;
    private Batch rows;

    /** Without looking up, its statements are sent in their order. */
    TableEditor(KeyedRows keyed, Target target, boolean inserts, boolean looksUp) {
        this.keyed = keyed;
        this.target = target;
        this.inserts = inserts;
        Table table = target.table();
        database = table.database();
        where = new Where(table, keyed.input(), keyed.terms());
        writes = new Writes(database, !looksUp || target.traits().ordered());
        updatedFields = keyed.updatedFields();
        inserter = inserts
                ? new Inserter(target, "INSERT", keyed.columns(), keyed.input().project(keyed.fields()))
                : null;
        List<String> keys = keyed.terms().stream().map(Term::column).toList();
        keyedUpdate = new KeyedChange(target, keyed.updatedColumns(), keys);
        keyedDelete = new KeyedChange(target, List.of(), keys);
        update = table.update(keyed.updatedColumns());
        if (looksUp) {
            table.required();
            partners = new Partners(where, keyed.updatedColumns(), writes).onlyIf(keyed.keysStayApart(inserts));
            differences = new Differences(keyed.input(), updatedFields, partners.fields(), database.conversions());
        }
    }

    boolean takesSets(boolean tolerant) {
        return target.takesSets(tolerant, inserts);
    }

    Where where() {
        return where;
    }

    void start(Batch set) {
        rows = set;
        writes.clear();
        if (partners != null) {
            partners.start(set, _ -> true);
            differences.start(set);
        }
    }

    /** The columns that may be updated, of the row's first partner; null if it has none. */
    Object[] find(int row) {
        return partners.find(row);
    }

    /** For a row that is written without being looked up, in an editor that could look it up. */
    void separate(int row) {
        if (!partners.separate(row)) {
            writes.flush();
            writes.keepOrder(true);
        }
    }

    boolean differs(int row, Object[] held) {
        for (int i = 0; i < held.length; i++) {
            if (differences.differs(row, i, held[i])) {
                return true;
            }
        }
        return false;
    }

    void insert(int row) {
        writes.add(Writes.Phase.INSERT, "INSERT", List.of(row), this::insertAll);
        wrote(row, true);
    }

    private void insertAll(List<List<Object>> waiting) {
        int[] positions =
                waiting.stream().mapToInt(row -> (Integer) row.getFirst()).toArray();
        inserter.insert(rows.project(keyed.fields()).select(positions, positions.length));
    }

    void update(int row) {
        if (updatedFields.length == 0) {
            throw new SetupException("No column is to be updated.");
        }
        List<Object> values = Parameters.of(database, keyed.input(), rows, row, updatedFields);
        values.addAll(where.values(rows, row));
        if (partners != null && partners.isApart(row) && where.isPlainKey(rows, row) && keyedUpdate.isUnordered()) {
            writes.add(Writes.Phase.UPDATE, keyedUpdate, values);
        } else {
            writes.add(Writes.Phase.LATER_UPDATE, update + where.sql(rows, row), values);
        }
        wrote(row, true);
    }

    void delete(int row) {
        if (where.isPlainKey(rows, row)) {
            writes.add(Writes.Phase.DELETE, keyedDelete, where.values(rows, row));
        } else {
            writes.add(
                    Writes.Phase.DELETE,
                    "DELETE FROM " + target.table() + where.sql(rows, row),
                    where.values(rows, row));
        }
        wrote(row, false);
    }

    void finish() {
        writes.flush();
    }

    private void wrote(int row, boolean remains) {
        if (partners != null) {
            // A trigger may store other values than those that were sent.
            partners.wrote(row, remains && !target.traits().ordered() ? differences.values(row) : null);
        }
    }
}
