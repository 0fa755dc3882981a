package org.samovar.database.sets;

import java.util.List;
import java.util.function.IntFunction;

/**
 * A condition on one column.
 *
 * @param pattern its SQL, with # for the column and a question mark for each field
 * @param fields positions in the input
 * @param nullMatches whether a null finds the rows with a null
 */
public record Term(String column, String pattern, List<Integer> fields, boolean isEquality, boolean nullMatches) {
    public static Term equal(String column, int field, boolean nullMatches) {
        return new Term(column, "# = ?", List.of(field), true, nullMatches);
    }

    public static Term other(String column, String pattern, Integer... fields) {
        return new Term(column, pattern, List.of(fields), false, false);
    }

    /** What it is for a row whose field is null. */
    Term forNull() {
        return other(column, "# IS NULL");
    }

    /** The function gives the SQL for each of its fields. */
    String sql(String quotedColumn, IntFunction<String> value) {
        StringBuilder sql = new StringBuilder();
        int next = 0;
        for (char c : pattern.toCharArray()) {
            sql.append(c == '#' ? quotedColumn : c == '?' ? value.apply(fields.get(next++)) : c);
        }
        return sql.toString();
    }
}
