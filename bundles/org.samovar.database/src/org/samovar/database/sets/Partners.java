package org.samovar.database.sets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.sql.Cursor;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.TableColumn;

/**
 * Finds each input row's first partner in a table, as if one by one: a row sees what the step has written for the rows
 * before it. Most answers come from a {@link SetQuery} that was asked ahead.
 */
public final class Partners {
    private final Where where;
    private final Database database;
    private final List<TableColumn> wanted;
    private final Schema fields;
    private final Writes writes;
    private final SetQuery sets;
    private final Map<Integer, Optional<Object[]>> written = new HashMap<>();
    private String order = "";
    private boolean refusesSeveral;
    private boolean asksAhead = true;
    private Batch rows;
    private IntPredicate needed;
    private SetQuery.Answer[] answers;
    private int askedUpTo;

    /** The writes are null for a step that only reads. */
    public Partners(Where where, List<String> columns, Writes writes) {
        this.where = where;
        this.writes = writes;
        database = where.table().database();
        wanted = columns.stream().map(where.table()::column).toList();
        fields = new Schema(wanted.stream().map(TableColumn::field).toList());
        sets = new SetQuery(where, wanted, writes != null);
    }

    /** The order is SQL, and may be blank. */
    public Partners choosing(String orderBy, boolean failOnSeveral) {
        order = orderBy.isBlank() ? "" : " ORDER BY " + orderBy;
        refusesSeveral = failOnSeveral;
        return this;
    }

    /** For a step whose write for one row could change the partners of a row with another key. */
    public Partners onlyIf(boolean keysStayApart) {
        asksAhead = keysStayApart;
        return this;
    }

    /** The layout of the values that are found. */
    public Schema fields() {
        return fields;
    }

    /** Begins a set. Its rows are then asked for in their order, but only those that pass the test. */
    public void start(Batch set, IntPredicate willBeAsked) {
        rows = set;
        needed = willBeAsked;
        answers = new SetQuery.Answer[set.size()];
        askedUpTo = 0;
    }

    /** The wanted columns of the row's partner, or null. */
    public Object[] find(int row) {
        askAhead(row);
        SetQuery.Answer answer = answers[row];
        Optional<Object[]> since = answer == null ? null : written.get(answer.group());
        if (since != null && since.isPresent()) {
            return since.get();
        }
        // Which of several partners is the first only the query for one row can tell.
        return answer == null || since != null || answer.partners() > 1 ? askAlone(row) : answer.values();
    }

    /** Sends the waiting writes if one of them may concern this row's key. Returns whether its key is told apart. */
    public boolean separate(int row) {
        askAhead(row);
        if (answers[row] != null && written.containsKey(answers[row].group())) {
            writes.flush();
        }
        return answers[row] != null;
    }

    /** Whether the server has told this row's key from those of all the writes that wait. */
    public boolean isApart(int row) {
        return answers[row] != null && !written.containsKey(answers[row].group());
    }

    /** Notes that the step has written for this row. The values are what a later row finds, or null to ask again. */
    public void wrote(int row, Object[] values) {
        if (answers[row] == null) {
            Arrays.fill(answers, row, askedUpTo, null);
        } else {
            written.put(answers[row].group(), Optional.ofNullable(values));
        }
    }

    private void askAhead(int row) {
        if (row >= askedUpTo) {
            List<Integer> asked = new ArrayList<>();
            for (askedUpTo = row; askedUpTo < rows.size() && asked.size() < sets.capacity(); askedUpTo++) {
                if (askedUpTo == row || needed.test(askedUpTo)) {
                    asked.add(askedUpTo);
                }
            }
            written.clear();
            if (asksAhead) {
                flush();
                sets.ask(rows, asked, answers);
            }
        }
    }

    private Object[] askAlone(int row) {
        flush();
        String columns =
                wanted.isEmpty() ? "1" : wanted.stream().map(TableColumn::sql).collect(Collectors.joining(", "));
        String sql = "SELECT " + columns + " FROM " + where.table() + where.sql(rows, row) + order;
        try (Cursor cursor = database.query(sql, where.values(rows, row), refusesSeveral ? 2 : 1)) {
            Batch found = cursor.as(fields).next(2);
            if (found != null && found.size() > 1) {
                throw new SamovarException(
                        where.table().name() + " has several rows for this key, where one was expected.");
            }
            return found == null ? null : found.row(0, fields);
        }
    }

    private void flush() {
        if (writes != null) {
            writes.flush();
        }
    }
}
