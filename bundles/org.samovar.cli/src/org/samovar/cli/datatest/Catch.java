package org.samovar.cli.datatest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;

/** The first rows that pass one place. Several steps may add to it at once. */
final class Catch {
    private final Place place;
    private final int limit;
    private final List<List<Object>> rows = new ArrayList<>();
    private Schema schema = Schema.EMPTY;
    private boolean overflowed;

    Catch(Place place, int limit) {
        this.place = place;
        this.limit = limit;
    }

    /** Returns whether this is the first row too many. */
    synchronized boolean add(Row row) {
        if (rows.size() == limit) {
            boolean first = !overflowed;
            overflowed = true;
            return first;
        }
        if (rows.isEmpty()) {
            schema = row.schema().parsed();
        }
        Object[] values = row.batch().row(row.index(), row.schema());
        if (values.length != schema.size()) {
            throw new SamovarException(
                    "The rows " + place + " do not all have the same fields. Expect those of each hop apart.");
        }
        for (int i = 0; i < values.length; i++) {
            if (values[i] != null && schema.field(i).type() == ValueType.SERIALIZABLE) {
                values[i] = values[i].toString();
            }
        }
        rows.add(Arrays.asList(values));
        return false;
    }

    synchronized boolean hasOverflowed() {
        return overflowed;
    }

    synchronized Table table() {
        return new Table(place, schema, List.copyOf(rows), false);
    }
}
