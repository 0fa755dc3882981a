package org.samovar.database.warehouse;

import java.util.ArrayList;
import java.util.Calendar;
import java.util.Date;
import java.util.EnumSet;
import java.util.GregorianCalendar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.Differences;
import org.samovar.database.sets.KeyedChange;
import org.samovar.database.sets.Outcome;
import org.samovar.database.sets.Partners;
import org.samovar.database.sets.SetWork;
import org.samovar.database.sets.Target;
import org.samovar.database.sets.Writes;
import org.samovar.database.warehouse.DimensionLookup.Attribute;
import org.samovar.database.warehouse.DimensionLookup.Change;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.StepRun;

/** One running copy of Dimension lookup/update that keeps the dimension up to date. */
final class DimensionUpdate implements SetWork {
    private final DimensionLookup step;
    private final DimensionLookup.Versions versions;
    private final VersionFinder finder;
    private final List<Attribute> attributes;
    private final int[] compared;
    private final int[] keyFields;
    private final StepRun run;
    private final Database database;
    private final Map<List<List<String>>, KeyedChange> updates = new HashMap<>();
    private Target target;
    private Table table;
    private Writes writes;

    private Partners partners;
    private Differences differences;
    private NewRows newRows;
    private Batch rows;

    DimensionUpdate(DimensionLookup step, VersionFinder finder, int[] compared, StepRun run) {
        this.step = step;
        this.finder = finder;
        this.compared = compared;
        this.run = run;
        versions = step.versions();
        attributes = step.compared();
        keyFields = NaturalKey.fields(step.keys(), run.input());
        database = run.database(step.connection());
    }

    @Override
    public void start(boolean hasRows) {
        if (!hasRows) {
            return;
        }
        target = Target.of(database, step.schema(), step.table()).required();
        table = target.table();
        writes = new Writes(database, target.traits().ordered());

        List<String> own = attributes.stream().map(Attribute::column).toList();
        partners = new Partners(
                finder.version(table), joined(own, List.of(step.technicalKey(), versions.versionColumn())), writes);
        differences = new Differences(run.input(), compared, partners.fields(), run.conversions());
        List<String> inserted = joined(
                joined(NaturalKey.columns(step.keys()), own),
                joined(
                        List.of(versions.versionColumn(), versions.validFrom(), versions.validTo()),
                        joined(
                                columns(Change.DATE_OF_ANY_CHANGE, Change.DATE_OF_INSERT),
                                columns(Change.IS_LAST_VERSION))));
        newRows =
                new NewRows(run, table, step.technicalKey(), step.making(database), step.sequence(), inserted, writes);
        if (run.copy() == 0) {
            addUnknownRow(step.making(database) == KeyMaking.AUTO_INCREMENT);
        }
    }

    /** Facts whose key is not in the dimension point to this row. */
    private void addUnknownRow(boolean generated) {
        String key = table.quote(step.technicalKey());
        String version = table.quote(versions.versionColumn());
        if (database.number("SELECT COUNT(*) FROM " + table + " WHERE " + key + " IN (0, "
                        + database.dialect().unknownKey(generated) + ")")
                == 0) {
            boolean withKey = !generated || database.dialect().acceptsValueForGeneratedKey();
            database.execute("INSERT INTO " + table
                    + (withKey ? " (" + key + ", " + version + ") VALUES (0, 1)" : " (" + version + ") VALUES (1)"));
        }
    }

    /** A failed set would use up keys. */
    @Override
    public boolean takesTogether(Batch set, boolean tolerant) {
        return !tolerant && target.takesSets(false, true);
    }

    @Override
    public void apply(Batch set, Outcome outcome) {
        rows = finder.withDates(set, run.startedAtMillis());
        writes.clear();
        partners.start(rows, _ -> true);
        differences.start(rows);
        Object[][] keys = new Object[set.size()][1];
        for (int row = 0; row < keys.length; row++) {
            Object[] held = partners.find(row);
            if (held == null) {
                insert(row, 1, keys[row]);
                partners.wrote(row, null);
                outcome.countInserted(1);
            } else {
                change(row, held, keys[row], outcome);
            }
        }
        writes.flush();
        outcome.countRead(set.size());
        outcome.pass(set.plus(NewRows.keys(keys)));
    }

    private void change(int row, Object[] held, Object[] key, Outcome outcome) {
        Set<Change> changes = EnumSet.noneOf(Change.class);
        IntStream.range(0, compared.length)
                .filter(i -> differences.differs(row, i, held[i]))
                .forEach(i -> changes.add(attributes.get(i).change()));
        key[0] = ((Number) held[compared.length]).longValue();
        if (changes.contains(Change.NEW_VERSION)) {
            if (!(held[compared.length + 1] instanceof Number version)) {
                throw new SamovarException("The row " + key[0] + " of " + table.name() + " has no version number.");
            }
            insert(row, version.longValue() + 1, key);
            close(row, version.longValue());
            outcome.countInserted(1);
        } else if (!changes.isEmpty()) {
            Assignments set = fieldsOf(row, Change.NEW_VERSION, Change.OVERWRITE, Change.OVERWRITE_ALL_VERSIONS)
                    .stamped(finder.date(rows, row));
            set.send(Writes.Phase.UPDATE, List.of(step.technicalKey()), List.of(key[0]));
            outcome.countUpdated(1);
        }
        if (changes.contains(Change.OVERWRITE_ALL_VERSIONS)) {
            fieldsOf(row, Change.OVERWRITE_ALL_VERSIONS)
                    .stamped(run.clock().millis())
                    .send(Writes.Phase.LATER_UPDATE, NaturalKey.columns(step.keys()), naturalKey(row));
            outcome.countUpdated(1);
        }
        if (!changes.isEmpty()) {
            partners.wrote(row, null);
        }
    }

    private void insert(int row, long version, Object[] key) {
        Date usual = new Date(version == 1 ? edge(versions.minYear(), true) : finder.date(rows, row));
        Date from = switch (versions.chosenStart()) {
            case USUAL -> usual;
            case SYSTEM_DATE -> new Date(finder.date(rows, row));
            case START_OF_RUN -> new Date(run.stamp().rangeStart());
            case NULL -> null;
            case FIELD -> finder.start(rows, row);
        };
        List<Object> values = naturalKey(row);
        values.addAll(Parameters.of(database, finder.dated(), rows, row, compared));
        values.addAll(List.of(version, date(from), Parameters.date(database, edge(versions.maxYear(), false))));
        columns(Change.DATE_OF_ANY_CHANGE, Change.DATE_OF_INSERT)
                .forEach(_ -> values.add(Parameters.date(database, run.clock().millis())));
        columns(Change.IS_LAST_VERSION).forEach(_ -> values.add(flag(true)));
        newRows.insert(values, key);
    }

    private void close(int row, long version) {
        Date until = switch (versions.chosenStart()) {
            case USUAL -> new Date(finder.date(rows, row));
            case SYSTEM_DATE -> new Date(run.clock().millis());
            case START_OF_RUN -> new Date(run.startedAtMillis());
            case NULL -> null;
            case FIELD -> finder.start(rows, row);
        };
        Assignments set = new Assignments().stamped(run.clock().millis());
        set.add(versions.validTo(), date(until));
        columns(Change.IS_LAST_VERSION).forEach(column -> set.add(column, flag(false)));
        set.send(
                Writes.Phase.UPDATE,
                joined(NaturalKey.columns(step.keys()), List.of(versions.versionColumn())),
                joined(naturalKey(row), List.of(version)));
    }

    private List<Object> naturalKey(int row) {
        return Parameters.of(database, finder.dated(), rows, row, keyFields);
    }

    private Assignments fieldsOf(int row, Change... changes) {
        Assignments set = new Assignments();
        IntStream.range(0, compared.length)
                .filter(i -> List.of(changes).contains(attributes.get(i).change()))
                .forEach(i -> set.add(
                        attributes.get(i).column(),
                        Parameters.of(database, finder.dated(), rows, row, compared[i])
                                .get(0)));
        return set;
    }

    /** The first or last millisecond of a year. */
    private long edge(int year, boolean first) {
        Calendar calendar = new GregorianCalendar(run.conversions().timeZone());
        calendar.clear();
        calendar.set(first ? year : year + 1, Calendar.JANUARY, 1);
        return calendar.getTimeInMillis() - (first ? 0 : 1);
    }

    private Object date(Date value) {
        return Parameters.of(database, Field.of("date", ValueType.DATE), value);
    }

    private Object flag(boolean value) {
        return Parameters.of(database, Field.of("flag", ValueType.BOOLEAN), value);
    }

    private List<String> columns(Change... changes) {
        return step.fields().stream()
                .filter(each -> List.of(changes).contains(each.change()))
                .map(Attribute::column)
                .toList();
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** The SET of an UPDATE. */
    private final class Assignments {
        private final List<String> names = new ArrayList<>();
        private final List<Object> values = new ArrayList<>();

        void add(String column, Object value) {
            names.add(column);
            values.add(value);
        }

        Assignments stamped(long millis) {
            columns(Change.DATE_OF_ANY_CHANGE, Change.DATE_OF_UPDATE)
                    .forEach(column -> add(column, Parameters.date(database, millis)));
            return this;
        }

        /** No key waits twice, since a row whose key has been written is looked up anew, after the writes. */
        void send(Writes.Phase phase, List<String> keyColumns, List<Object> key) {
            KeyedChange update = updates.computeIfAbsent(
                    List.of(names, keyColumns), _ -> new KeyedChange(target, names, keyColumns));
            writes.add(phase, update, joined(values, key));
        }
    }
}
