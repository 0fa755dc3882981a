package org.samovar.database.lookup;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.value.Schema;
import org.samovar.database.sets.KeyCache;
import org.samovar.database.sets.KeyCondition;
import org.samovar.engine.rows.KeyTable;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.sql.Cursor;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.StepRun;

/**
 * A table that has been read whole, and is compared as Kettle compares values. With only equalities the last match
 * counts, as in Kettle's cache, and otherwise the first. What does not fit the run's memory is read from disk.
 */
final class WholeTable {
    private final List<KeyCondition> conditions;
    private final Schema keys;
    private final Schema stored;
    private final StepRun run;
    private final RowBuffer rows;
    private final boolean onlyEqualities;
    private KeyCache index;

    /** The keys have one field for each question mark of the conditions. */
    WholeTable(
            Table table, List<KeyCondition> conditions, List<String> wanted, String order, Schema keys, StepRun run) {
        this.conditions = conditions;
        this.keys = keys.unordered();
        this.run = run;
        List<String> columns = Stream.concat(conditions.stream().map(KeyCondition::column), wanted.stream())
                .toList();
        stored = new Schema(
                columns.stream().map(name -> table.column(name).field()).toList());
        rows = new RowBuffer(run.workspace(), stored);
        onlyEqualities = conditions.stream().allMatch(key -> key.comparator() == KeyCondition.Operator.EQUAL);
        String sql =
                "SELECT " + table.quote(columns) + " FROM " + table + (order.isBlank() ? "" : " ORDER BY " + order);
        int size = run.workspace().tuning().batchRows();
        synchronized (table.database()) {
            try (Cursor cursor = table.database().stream(sql, List.of(), 0)) {
                for (Batch batch = cursor.as(stored).next(size); batch != null; batch = cursor.next(size)) {
                    rows.add(batch);
                }
            }
        }
        if (onlyEqualities) {
            buildIndex();
        }
    }

    private void buildIndex() {
        index = new KeyCache(stored, keys.positions(), run.workspace());
        for (Batch batch : rows) {
            int[] places = index.add(batch);
            for (int row = 0; row < places.length; row++) {
                index.put(places[row], values(batch, row));
            }
            if (!index.fits()) {
                index.clear();
                index = null;
                return;
            }
        }
        rows.clear();
    }

    /** The wanted columns for each key; null where there is no match. */
    Object[][] find(Batch asked) {
        if (index != null) {
            return IntStream.of(index.find(asked)).mapToObj(index::get).toArray(Object[][]::new);
        }
        return onlyEqualities ? joinByHash(asked) : scan(asked);
    }

    private Object[][] joinByHash(Batch asked) {
        KeyTable table = new KeyTable();
        int[] places = table.add(new Keys(keys, keys.positions(), run.conversions()).encode(asked));
        Object[][] found = new Object[table.size()][];
        for (Batch batch : rows) {
            run.workspace().checkRunning();
            int[] matches = table.find(new Keys(stored, keys.positions(), run.conversions()).encode(batch));
            IntStream.range(0, matches.length)
                    .filter(row -> matches[row] != KeyTable.ABSENT)
                    .forEach(row -> found[matches[row]] = values(batch, row));
        }
        return IntStream.of(places).mapToObj(place -> found[place]).toArray(Object[][]::new);
    }

    private Object[][] scan(Batch asked) {
        BytesColumn[] probes = encode(keys, keys.size(), asked);
        Object[][] found = new Object[asked.size()][];
        for (Batch batch : rows) {
            run.workspace().checkRunning();
            BytesColumn[] held = encode(stored, conditions.size(), batch);
            for (int key = 0; key < found.length; key++) {
                for (int row = 0; row < batch.size() && found[key] == null; row++) {
                    found[key] = matches(batch, held, row, probes, key) ? values(batch, row) : null;
                }
            }
        }
        return found;
    }

    private boolean matches(Batch batch, BytesColumn[] held, int row, BytesColumn[] probes, int key) {
        int next = 0;
        for (int i = 0; i < held.length; i++) {
            KeyCondition.Operator operator = conditions.get(i).comparator();
            boolean testsNull =
                    operator == KeyCondition.Operator.IS_NULL || operator == KeyCondition.Operator.IS_NOT_NULL;
            int order = testsNull ? 0 : Keys.compare(held[i], row, probes[next++], key);
            boolean holds = switch (operator) {
                case IS_NULL, IS_NOT_NULL -> batch.column(i).isNull(row) == (operator == KeyCondition.Operator.IS_NULL);
                case UNEQUAL -> order != 0;
                case LESS -> order < 0;
                case AT_MOST -> order <= 0;
                case GREATER -> order > 0;
                case AT_LEAST -> order >= 0;
                case BETWEEN -> order >= 0 && Keys.compare(held[i], row, probes[next++], key) <= 0;
                default -> order == 0;
            };
            if (!holds) {
                return false;
            }
        }
        return true;
    }

    private BytesColumn[] encode(Schema schema, int count, Batch batch) {
        return IntStream.range(0, count)
                .mapToObj(i -> new Keys(schema, new int[] {i}, run.conversions()).encode(batch))
                .toArray(BytesColumn[]::new);
    }

    private Object[] values(Batch batch, int row) {
        return Arrays.copyOfRange(batch.row(row, stored), conditions.size(), stored.size());
    }
}
