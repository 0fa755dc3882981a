package org.samovar.engine.step;

import java.util.Locale;
import java.util.Optional;

/**
 * What a step does to the tables of its connection.
 *
 * @param table blank if the step runs SQL, or learns the table from its rows
 * @param sql that SQL; blank if it is not known either
 */
public record TableUse(Kind kind, String table, String sql) {
    /** How it uses them. */
    public enum Kind {
        READS,
        INSERTS,
        CHANGES
    }

    public static Optional<TableUse> ofTable(Kind kind, String table) {
        return Optional.of(new TableUse(kind, table, ""));
    }

    public static Optional<TableUse> ofSql(Kind kind, String sql) {
        return Optional.of(new TableUse(kind, "", sql));
    }

    /** Whether it could matter which of the two comes first. */
    public boolean clashesWith(TableUse other) {
        return (kind != other.kind || kind == Kind.CHANGES) && mayTouch(other.table) && other.mayTouch(table);
    }

    private boolean mayTouch(String name) {
        if (name.isEmpty() || !table.isEmpty()) {
            return name.isEmpty() || table.equalsIgnoreCase(name);
        }
        return sql.isEmpty() || sql.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT));
    }
}
