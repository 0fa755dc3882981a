package org.samovar.database.load;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Schema;
import org.samovar.database.sets.Outcome;
import org.samovar.database.sets.SetWork;
import org.samovar.database.sets.Target;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.StepRun;

/** The work of the steps that only insert: into one table, or into that which each row names. */
final class Insertion implements SetWork {
    private final StepRun run;
    private final Database database;
    private final String schema;
    private final List<String> columns;
    private final Function<Batch, Batch> values;
    private final Schema fields;
    private final Map<String, Inserter> inserters = new HashMap<>();
    private String table;
    private Function<Batch, BytesColumn> tableNames;
    private String verb = "INSERT";
    private boolean truncates;
    private boolean returnsKeys;
    private boolean undoable = true;
    private boolean warned;

    /** The function gives rows with these fields, one for each column. */
    Insertion(
            StepRun run,
            Database database,
            String schema,
            List<String> columns,
            Schema fields,
            Function<Batch, Batch> values) {
        this.run = run;
        this.database = database;
        this.schema = schema;
        this.columns = columns;
        this.fields = fields;
        this.values = values;
    }

    Insertion into(String name, boolean truncating) {
        table = name;
        truncates = truncating;
        return this;
    }

    Insertion into(Function<Batch, BytesColumn> nameOfEachRow) {
        tableNames = nameOfEachRow;
        return this;
    }

    Insertion saying(String sqlVerb) {
        verb = sqlVerb;
        return this;
    }

    Insertion returningKeys(boolean value) {
        returnsKeys = value;
        return this;
    }

    /** Of a step's copies, the first to get here truncates while the others wait. */
    @Override
    public void start(boolean hasRows) {
        if (truncates) {
            AtomicBoolean done = run.shared("truncated:" + run.name(), AtomicBoolean.class, AtomicBoolean::new);
            synchronized (done) {
                if (!done.getAndSet(true)) {
                    Table.of(database, schema, table).truncate();
                }
            }
        }
    }

    @Override
    public boolean takesTogether(Batch rows, boolean tolerant) {
        List<Target> targets = parts(rows).keySet().stream()
                .map(name -> inserter(name).target())
                .toList();
        undoable = targets.stream().allMatch(target -> target.traits().undoable());
        boolean mixesOrdered = targets.size() > 1
                && targets.stream().anyMatch(target -> target.traits().ordered());
        return !mixesOrdered
                && targets.stream()
                        .allMatch(target -> target.takesSets(tolerant, true)
                                || !tolerant && target.traits().strict());
    }

    @Override
    public boolean canBeUndone() {
        return undoable;
    }

    @Override
    public void apply(Batch rows, Outcome outcome) {
        long[] keys = new long[rows.size()];
        Batch stored = values.apply(rows);
        parts(rows).forEach((name, positions) -> {
            Batch part = positions == null ? stored : stored.select(positions, positions.length);
            Inserter inserter = inserter(name);
            if (returnsKeys) {
                inserter.insert(part, (row, key) -> keys[positions == null ? row : positions[row]] = key);
            } else {
                inserter.insert(part);
            }
            if (verb.endsWith("IGNORE") && !warned) {
                inserter.warning().ifPresent(this::warnOfIgnored);
            }
        });
        outcome.countInserted(rows.size());
        outcome.pass(returnsKeys ? rows.plus(new LongColumn(keys, null, keys.length)) : rows);
    }

    private void warnOfIgnored(String first) {
        warned = true;
        run.log().warn("As errors are ignored, the server skips rows or changes values. The first: " + first);
    }

    /** The positions of each table's rows; null for all. */
    private Map<String, int[]> parts(Batch rows) {
        if (tableNames == null) {
            return Collections.singletonMap(table, null);
        }
        BytesColumn names = tableNames.apply(rows);
        Map<String, IntStream.Builder> found = new LinkedHashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            found.computeIfAbsent(Objects.toString(names.string(row), ""), _ -> IntStream.builder())
                    .add(row);
        }
        Map<String, int[]> parts = new LinkedHashMap<>();
        found.forEach((name, positions) -> parts.put(name, positions.build().toArray()));
        return parts;
    }

    private Inserter inserter(String name) {
        return inserters.computeIfAbsent(
                name, _ -> new Inserter(Target.of(database, schema, name), verb, columns, fields));
    }
}
