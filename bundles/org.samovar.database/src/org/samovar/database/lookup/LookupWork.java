package org.samovar.database.lookup;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowException;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.FoundColumns;
import org.samovar.database.sets.KeyCache;
import org.samovar.database.sets.KeyCondition;
import org.samovar.database.sets.Outcome;
import org.samovar.database.sets.Partners;
import org.samovar.database.sets.SetWork;
import org.samovar.database.sets.Term;
import org.samovar.database.sets.Where;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.StepRun;

/** One running copy of Database lookup. */
final class LookupWork implements SetWork {
    private static final Object[] MISS = {};

    private final DatabaseLookup step;
    private final List<Term> terms;
    private final StepRun run;
    private final List<Integer> sources = new ArrayList<>();
    private final List<Converter> converters = new ArrayList<>();
    private List<Field> added;
    private Object[] defaults;
    private Partners partners;
    private KeyCache cache;
    private WholeTable wholeTable;

    LookupWork(DatabaseLookup step, List<Term> terms, StepRun run) {
        this.step = step;
        this.terms = terms;
        this.run = run;
    }

    /** Empty if no row came, and the table cannot be read. */
    Optional<List<Field>> added() {
        return Optional.ofNullable(added);
    }

    @Override
    public void start(boolean hasRows) {
        Database database = run.database(step.connection());
        Table table = Table.of(database, step.schema(), step.table());
        if (!hasRows) {
            added = database.attempt(() -> step.added(table)).orElse(null);
            return;
        }
        added = step.added(table.required());
        defaults = IntStream.range(0, added.size()).mapToObj(this::defaultValue).toArray();
        List<Field> keyFields = new ArrayList<>();
        List<Term> onKeys =
                terms.stream().map(term -> convertKeys(term, table, keyFields)).toList();
        Schema keys = new Schema(keyFields);
        List<String> columns =
                step.values().stream().map(DatabaseLookup.Value::column).toList();
        if (step.cache()
                && step.loadAll()
                && step.keys().stream().noneMatch(key -> key.comparator() == KeyCondition.Operator.LIKE)) {
            wholeTable = new WholeTable(table, step.keys(), columns, step.orderBy(), keys, run);
        } else {
            partners = new Partners(new Where(table, keys, onKeys), columns, null)
                    .choosing(orderBy(table), step.failOnSeveral());
            cache = new KeyCache(keys, keys.positions(), run.workspace());
        }
    }

    /** Kettle's query gives the columns their new names, by which users may order. */
    private String orderBy(Table table) {
        String order = step.orderBy();
        for (DatabaseLookup.Value value : step.values()) {
            if (table.find(value.name()).isEmpty()) {
                order = order.replaceAll(
                        "(?i)(?<![\\w.'\"`])" + Pattern.quote(value.name()) + "(?![\\w('\"`])",
                        Matcher.quoteReplacement(table.quote(value.column())));
            }
        }
        return order;
    }

    private Object defaultValue(int position) {
        String text = step.values().get(position).defaultText();
        Field field = added.get(position);
        try {
            return text.isEmpty()
                    ? null
                    : run.conversions()
                            .converter(Field.of(field.name(), ValueType.STRING), field.type())
                            .convert(Column.of(ValueType.STRING, text))
                            .value(0, field.type());
        } catch (RowException e) {
            throw new SamovarException("A default cannot be read. " + e.getMessage(), e);
        }
    }

    /** A key is converted to its column's type, by the mask of its field. */
    private Term convertKeys(Term term, Table table, List<Field> keyFields) {
        ValueType type = table.column(term.column()).field().type();
        List<Integer> positions = new ArrayList<>();
        for (int source : term.fields()) {
            Field field = run.input().field(source).parsed();
            positions.add(keyFields.size());
            keyFields.add(field.type() == type ? field : field.withType(type).withSize(-1, -1));
            sources.add(source);
            converters.add(
                    field.type() == type
                            ? (values, _) -> values
                            : run.conversions().converter(field, type));
        }
        return new Term(term.column(), term.pattern(), positions, term.isEquality(), term.nullMatches());
    }

    @Override
    public boolean takesTogether(Batch rows, boolean tolerant) {
        return true;
    }

    @Override
    public void apply(Batch rows, Outcome outcome) {
        Batch keys = Batch.of(
                rows.size(),
                IntStream.range(0, sources.size())
                        .mapToObj(i -> converters.get(i).convert(rows.column(sources.get(i))))
                        .toArray(Column[]::new));
        Object[][] found = wholeTable == null ? ask(keys, outcome) : wholeTable.find(keys);
        boolean[] kept = new boolean[rows.size()];
        for (int row = 0; row < kept.length; row++) {
            kept[row] = found[row] != null || !step.dropMisses() && !run.hasErrorHop();
            if (!kept[row] && !step.dropMisses()) {
                outcome.reject(row, "", "No lookup found", "DBL001");
            }
            found[row] = found[row] == null ? defaults : found[row];
        }
        outcome.passOnly(rows.plus(FoundColumns.of(found, added, 0)).filter(kept, true));
    }

    private Object[][] ask(Batch keys, Outcome outcome) {
        if (!step.cache()) {
            cache.clear();
        }
        int[] places = cache.places(keys);
        Set<Integer> queued = new HashSet<>();
        BitSet needed = new BitSet();
        IntStream.range(0, places.length)
                .filter(row -> cache.get(places[row]) == null && queued.add(places[row]))
                .forEach(needed::set);
        partners.start(keys, needed::get);
        Object[][] found = new Object[places.length][];
        for (int row = 0; row < found.length; row++) {
            if (needed.get(row)) {
                cache.put(places[row], Objects.requireNonNullElse(partners.find(row), MISS));
            }
            found[row] = cache.get(places[row]) == MISS ? null : cache.get(places[row]);
            outcome.countRead(found[row] != null && (needed.get(row) || !step.cache()) ? 1 : 0);
        }
        // Kettle remembers a miss only where it gives the defaults.
        if (step.dropMisses() || run.hasErrorHop()) {
            needed.stream().filter(row -> found[row] == null).forEach(row -> cache.remove(places[row]));
        }
        return found;
    }
}
