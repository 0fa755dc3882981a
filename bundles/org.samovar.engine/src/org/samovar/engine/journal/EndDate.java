package org.samovar.engine.journal;

import java.util.List;
import java.util.function.Function;
import org.samovar.engine.sql.Database;
import org.samovar.model.Transformation;

/** A transformation's span may end at the latest date in a column, and be no longer than some seconds. */
record EndDate(String connection, String table, String column, long offsetMillis, long longestMillis) {
    static final EndDate NONE = new EndDate("", "", "", 0, 0);

    static EndDate of(Transformation model) {
        return new EndDate(
                model.getMaxDateConnection(),
                model.getMaxDateTable(),
                model.getMaxDateField(),
                millis(model.getMaxDateOffset()),
                millis(model.getMaxDateDifference()));
    }

    long find(long start, long now, Function<String, Database> databases) {
        long end = now;
        if (!connection.isEmpty() && !table.isEmpty() && !column.isEmpty()) {
            try (Database database = databases.apply(connection)) {
                // Both are SQL as the user typed it, as in Kettle.
                end = LogRows.firstDate(database, "SELECT MAX(" + column + ") FROM " + table, List.of())
                        .map(latest -> latest + offsetMillis)
                        .orElse(now);
            }
        }
        return longestMillis > 0 ? Math.min(end, start + longestMillis) : end;
    }

    private static long millis(String seconds) {
        return seconds.strip().matches("-?\\d+(\\.\\d+)?") ? (long) (1000 * Double.parseDouble(seconds)) : 0;
    }
}
