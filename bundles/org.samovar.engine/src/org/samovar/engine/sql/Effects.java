package org.samovar.engine.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** How many rows statements have read and changed. */
public record Effects(long updated, long inserted, long deleted, long read) {
    public static final Effects NONE = new Effects(0, 0, 0, 0);

    /** Takes every result, since some drivers report a later statement's error only then. */
    public static Effects of(String sql, Statement statement, boolean startsWithRows) throws SQLException {
        long changed = 0;
        long read = 0;
        for (boolean hasRows = startsWithRows; ; hasRows = statement.getMoreResults()) {
            if (hasRows) {
                try (ResultSet rows = statement.getResultSet()) {
                    while (rows.next()) {
                        read++;
                    }
                }
                continue;
            }
            int count = statement.getUpdateCount();
            if (count < 0) {
                break;
            }
            changed += count;
        }
        String verb = SqlScript.verb(sql);
        return new Effects(
                verb.equals("UPDATE") ? changed : 0,
                verb.equals("INSERT") ? changed : 0,
                verb.equals("DELETE") ? changed : 0,
                verb.equals("SELECT") ? read : 0);
    }

    public Effects plus(Effects other) {
        return new Effects(
                updated + other.updated, inserted + other.inserted, deleted + other.deleted, read + other.read);
    }
}
