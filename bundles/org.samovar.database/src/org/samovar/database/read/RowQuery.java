package org.samovar.database.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.Outcome;
import org.samovar.database.sets.RowSets;
import org.samovar.database.sets.SetWork;
import org.samovar.engine.sql.Cursor;
import org.samovar.engine.sql.Database;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;

/** Runs a query for each input row, and joins its result to that row. */
final class RowQuery {
    private final StepRun run;
    private final Database database;
    private final Schema kept;
    private final String template;
    private final int limit;
    private final boolean outer;
    private Schema added;
    private boolean checksTypes;

    /**
     * @param kept the fields of the input that the output starts with
     * @param template the query that tells the added fields, unless the first result does
     */
    RowQuery(StepRun run, Database database, Schema kept, String template, int limit, boolean outer) {
        this.run = run;
        this.database = database;
        this.kept = kept;
        this.template = template;
        this.limit = Math.max(0, limit);
        this.outer = outer;
    }

    /** Each result must have the types of the template's fields. */
    RowQuery holdingToTemplate() {
        checksTypes = true;
        return this;
    }

    void run(Source out, String errorCode, Input input, SetWork eachRow) {
        new RowSets(run, out, database, errorCode, () -> kept.plus(added().fields()))
                .reading(input)
                .run(eachRow);
    }

    /** The row has the kept fields. Returns the result, unless it is large. */
    Optional<List<Batch>> join(String sql, List<Object> values, Batch row, Outcome outcome) {
        List<Batch> result = new ArrayList<>();
        long count = 0;
        int size = run.workspace().tuning().batchRows();
        Schema expected = checksTypes ? added() : null;
        try (Cursor cursor = database.stream(sql, values, limit)) {
            Schema actual = added == null || checksTypes ? cursor.schema() : added;
            added = added == null ? actual : added;
            for (Batch found = cursor.as(actual).next(size); found != null; found = cursor.next(size)) {
                check(expected, actual, sql);
                count += found.size();
                add(row, found, outcome);
                if (count <= size) {
                    result.add(found);
                }
            }
        }
        outcome.countRead(count);
        padIfNone(count == 0, row, outcome);
        return count <= size ? Optional.of(result) : Optional.empty();
    }

    /** Joins an earlier result to another row. */
    void join(List<Batch> result, Batch row, Outcome outcome) {
        result.forEach(found -> add(row, found, outcome));
        padIfNone(result.isEmpty(), row, outcome);
    }

    private void padIfNone(boolean none, Batch row, Outcome outcome) {
        if (none && outer) {
            add(
                    row,
                    Batch.of(
                            1,
                            added.fields().stream()
                                    .map(field -> Column.constant(field.type(), null, 1))
                                    .toArray(Column[]::new)),
                    outcome);
        }
    }

    private void add(Batch row, Batch found, Outcome outcome) {
        outcome.add(
                kept.plus(added.fields()),
                row.select(new int[found.size()], found.size()).plus(found));
    }

    private Schema added() {
        if (added == null) {
            added = checksTypes
                    ? database.describe(template)
                    : database.attempt(() -> database.describe(template)).orElse(Schema.EMPTY);
        }
        return added;
    }

    private static void check(Schema expected, Schema actual, String sql) {
        if (expected != null && !types(expected).equals(types(actual))) {
            throw new SamovarException(
                    "The query gives " + actual + ", but the template gives " + expected + ": " + sql);
        }
    }

    private static List<ValueType> types(Schema schema) {
        return schema.fields().stream().map(Field::type).toList();
    }
}
