package org.samovar.database.warehouse;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Field;
import org.samovar.database.sets.FoundColumns;
import org.samovar.database.sets.KeyCache;
import org.samovar.database.sets.Outcome;
import org.samovar.database.sets.Partners;
import org.samovar.database.sets.SetWork;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.StepRun;

/** One running copy of Dimension lookup/update that only reads. It remembers each key's latest version found. */
final class DimensionReading implements SetWork {
    private final DimensionLookup step;
    private final VersionFinder finder;
    private final StepRun run;
    private final KeyCache cache;
    private List<Field> added;
    private Partners partners;
    private Object[] unknown;

    DimensionReading(DimensionLookup step, VersionFinder finder, StepRun run) {
        this.step = step;
        this.finder = finder;
        this.run = run;
        cache = new KeyCache(run.input(), NaturalKey.fields(step.keys(), run.input()), run.workspace());
    }

    /** Empty if no row came, and the table cannot be read. */
    Optional<List<Field>> added() {
        return Optional.ofNullable(added);
    }

    @Override
    public void start(boolean hasRows) {
        Database database = run.database(step.connection());
        Table table = Table.of(database, step.schema(), step.table());
        added = hasRows
                ? step.added(table.required())
                : database.attempt(() -> step.added(table)).orElse(null);
        if (hasRows) {
            List<String> columns = new ArrayList<>(List.of(
                    step.technicalKey(),
                    step.versions().validFrom(),
                    step.versions().validTo()));
            step.fields().forEach(each -> columns.add(each.column()));
            partners = new Partners(finder.version(table), columns, null);
            unknown = new Object[columns.size()];
            unknown[0] = database.dialect().unknownKey(step.making(database) == KeyMaking.AUTO_INCREMENT);
        }
    }

    @Override
    public boolean takesTogether(Batch rows, boolean tolerant) {
        return true;
    }

    @Override
    public void apply(Batch rows, Outcome outcome) {
        Batch dated = finder.withDates(rows, run.startedAtMillis());
        int[] places = cache.places(rows);
        IntPredicate unseen = row -> !isValid(cache.get(places[row]), finder.date(dated, row));
        partners.start(dated, unseen);
        Object[][] found = new Object[rows.size()][];
        for (int row = 0; row < found.length; row++) {
            found[row] = cache.get(places[row]);
            if (unseen.test(row)) {
                found[row] = Objects.requireNonNullElse(partners.find(row), unknown);
                outcome.countRead(1);
                if (step.cacheSize() >= 0 && found[row] != unknown) {
                    cache.put(places[row], found[row]);
                }
            }
        }
        outcome.pass(rows.plus(NewRows.keys(found)).plus(FoundColumns.of(found, added, 3)));
    }

    private static boolean isValid(Object[] version, long date) {
        Instant when = Instant.ofEpochMilli(date);
        return version != null
                && instant(version[1]).filter(from -> !from.isAfter(when)).isPresent()
                && instant(version[2]).filter(when::isBefore).isPresent();
    }

    private static Optional<Instant> instant(Object value) {
        return value instanceof Date date
                ? Optional.of(date.toInstant())
                : value instanceof Instant at ? Optional.of(at) : Optional.empty();
    }
}
