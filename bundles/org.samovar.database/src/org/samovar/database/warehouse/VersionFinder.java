package org.samovar.database.warehouse;

import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.Term;
import org.samovar.database.sets.Where;
import org.samovar.engine.sql.Table;

/** How a dimension's version is found: by the natural key, and a date that is added to each row as its last field. */
final class VersionFinder {
    private final DimensionLookup.Versions versions;
    private final Schema dated;
    private final List<Term> keyTerms;
    private final Function<Batch, Column> dates;
    private final Function<Batch, Column> starts;

    VersionFinder(DimensionLookup step, Schema input, Conversions conversions) {
        versions = step.versions();
        dated = input.plus(Field.of("date", ValueType.DATE));
        keyTerms = NaturalKey.terms(step.keys(), input, false);
        dates = versions.dateField().isEmpty() ? null : asDates(input, versions.dateField(), conversions);
        starts = versions.chosenStart() == DimensionLookup.Start.FIELD
                ? asDates(input, versions.startField(), conversions)
                : null;
    }

    private static Function<Batch, Column> asDates(Schema input, String name, Conversions conversions) {
        int field = input.indexOf(name);
        Converter converter = conversions.converter(input.field(field).parsed(), ValueType.DATE);
        return rows -> converter.convert(rows.column(field));
    }

    Schema dated() {
        return dated;
    }

    Batch withDates(Batch rows, long runStartMillis) {
        Column column = dates == null
                ? Column.constant(ValueType.DATE, new Date(runStartMillis), rows.size())
                : dates.apply(rows);
        if (IntStream.range(0, rows.size()).anyMatch(column::isNull)) {
            throw new SamovarException("The date field '" + versions.dateField() + "' is null.");
        }
        return rows.plus(column);
    }

    long date(Batch withDates, int row) {
        return withDates.longs(dated.size() - 1).get(row);
    }

    /** The value of the field that starts a new version. */
    Date start(Batch rows, int row) {
        return (Date) starts.apply(rows.slice(row, row + 1)).value(0, ValueType.DATE);
    }

    /** The version that is valid at a row's date. */
    Where version(Table table) {
        boolean open =
                versions.chosenStart() == DimensionLookup.Start.NULL || versions.start() == DimensionLookup.Start.FIELD;
        List<Term> terms = new ArrayList<>(keyTerms);
        terms.add(Term.other(versions.validFrom(), open ? "(# IS NULL OR # <= ?)" : "# <= ?", dated.size() - 1));
        terms.add(Term.other(versions.validTo(), "# > ?", dated.size() - 1));
        return new Where(table, dated, terms);
    }
}
