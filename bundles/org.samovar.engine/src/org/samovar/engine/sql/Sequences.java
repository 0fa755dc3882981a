package org.samovar.engine.sql;

import java.sql.ResultSet;
import java.util.List;
import org.samovar.core.SamovarException;

/** Draws numbers from a database's sequences. */
public final class Sequences {
    private Sequences() {}

    /** Exactly that many, in as few round trips as the dialect allows. The schema may be blank. */
    public static long[] next(Database database, String schema, String sequence, int count) {
        if (!database.dialect().hasSequences()) {
            throw new SamovarException(database.dialect().title() + " has no sequences.");
        }
        String name = database.naming().table(schema, sequence);
        long[] values = new long[count];
        return database.call(_ -> {
            for (int drawn = 0; drawn < count; ) {
                try (ResultSet result = database.prepared(database.dialect().nextValues(name, count - drawn), List.of())
                        .executeQuery()) {
                    while (result.next()) {
                        values[drawn++] = result.getLong(1);
                    }
                }
            }
            return values;
        });
    }
}
