package org.samovar.database.warehouse;

import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.KeyCache;
import org.samovar.database.sets.Outcome;
import org.samovar.database.sets.Partners;
import org.samovar.database.sets.SetWork;
import org.samovar.database.sets.Target;
import org.samovar.database.sets.Term;
import org.samovar.database.sets.Where;
import org.samovar.database.sets.Writes;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.step.StepRun;

/** One running copy of Combination lookup/update. */
final class Combinations implements SetWork {
    /** What a null adds to the hash code that Kettle has stored in users' tables. */
    private static final Map<ValueType, Integer> NULL_CODES = Map.of(
            ValueType.BOOLEAN,
            1,
            ValueType.DATE,
            2,
            ValueType.NUMBER,
            4,
            ValueType.STRING,
            8,
            ValueType.INTEGER,
            16,
            ValueType.BIG_NUMBER,
            32,
            ValueType.BINARY,
            64,
            ValueType.TIMESTAMP,
            128,
            ValueType.INTERNET_ADDRESS,
            256);

    private final CombinationLookup step;
    private final StepRun run;
    private final Database database;
    private final int[] fields;
    private final int[] kept;
    private final Schema hashed;
    private final KeyCache cache;
    private Target target;
    private Writes writes;
    private Partners partners;
    private NewRows newRows;

    Combinations(CombinationLookup step, StepRun run, int[] fields, int[] kept) {
        this.step = step;
        this.run = run;
        this.fields = fields;
        this.kept = kept;
        database = run.database(step.connection());
        hashed = run.input().plus(Field.of("hash", ValueType.INTEGER));
        cache = new KeyCache(run.input(), fields, run.workspace());
    }

    @Override
    public void start(boolean hasRows) {
        if (hasRows) {
            target = Target.of(database, step.schema(), step.table()).required();
            List<Term> terms = new ArrayList<>(NaturalKey.terms(step.keys(), hashed, true));
            List<String> columns = new ArrayList<>(NaturalKey.columns(step.keys()));
            if (step.useHash()) {
                terms.add(Term.equal(step.hashColumn(), hashed.size() - 1, false));
                columns.add(step.hashColumn());
            }
            if (!step.dateColumn().isEmpty()) {
                columns.add(step.dateColumn());
            }
            writes = new Writes(database, true);
            partners = new Partners(new Where(target.table(), hashed, terms), List.of(step.technicalKey()), writes);
            newRows = new NewRows(
                    run, target.table(), step.technicalKey(), step.making(database), step.sequence(), columns, writes);
        }
    }

    /** A failed set would use up keys. */
    @Override
    public boolean takesTogether(Batch rows, boolean tolerant) {
        return !tolerant && target.takesSets(false, true);
    }

    @Override
    public void apply(Batch rows, Outcome outcome) {
        Batch keyed = rows.plus(step.useHash() ? hashes(rows) : Column.constant(ValueType.INTEGER, null, rows.size()));
        if (step.cacheSize() < 0) {
            cache.clear();
        }
        int[] places = cache.places(rows);
        Set<Integer> queued = new HashSet<>();
        BitSet needed = new BitSet();
        IntStream.range(0, places.length)
                .filter(row -> cache.get(places[row]) == null && (queued.add(places[row]) || step.cacheSize() < 0))
                .forEach(needed::set);
        partners.start(keyed, needed::get);
        Object[][] found = new Object[rows.size()][];
        for (int row = 0; row < found.length; row++) {
            if (needed.get(row)) {
                Object[] held = partners.find(row);
                cache.put(places[row], held == null ? insert(keyed, row) : held);
                outcome.countRead(1);
                outcome.countInserted(held == null ? 1 : 0);
            }
            found[row] = cache.get(places[row]);
        }
        writes.flush();
        outcome.pass(rows.project(kept).plus(NewRows.keys(found)));
    }

    @Override
    public void forget() {
        writes.clear();
        cache.clear();
    }

    private Object[] insert(Batch keyed, int row) {
        List<Object> values = Parameters.of(database, hashed, keyed, row, fields);
        if (step.useHash()) {
            values.add(keyed.longs(hashed.size() - 1).get(row));
        }
        if (!step.dateColumn().isEmpty()) {
            values.add(Parameters.date(database, run.clock().millis()));
        }
        Object[] key = new Object[1];
        newRows.insert(values, key);
        partners.wrote(row, key);
        return key;
    }

    private Column hashes(Batch rows) {
        long[] hashes = new long[rows.size()];
        for (int field : fields) {
            ValueType type = hashed.field(field).type();
            for (int row = 0; row < hashes.length; row++) {
                Object value = rows.column(field).value(row, type);
                if (value == null || value.equals("") && run.conversions().emptyIsNull()) {
                    hashes[row] ^= NULL_CODES.getOrDefault(type, 0);
                } else {
                    hashes[row] ^= value instanceof byte[] bytes
                            ? Arrays.hashCode(bytes)
                            : value instanceof Instant instant
                                    ? Timestamp.from(instant).hashCode()
                                    : value.hashCode();
                }
            }
        }
        return new LongColumn(hashes, null, hashes.length);
    }
}
