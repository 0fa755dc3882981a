package org.samovar.core.column;

import java.util.Arrays;
import java.util.List;

/** Makes columns from parts of others of the same kind. */
public final class Columns {
    private Columns() {}

    /** Each flagged row gets the first value of the replacement. */
    public static Column replace(Column values, boolean[] flags, Column replacement) {
        ColumnBuilder result = ColumnBuilder.of(values.storage(), values.size());
        for (int row = 0; row < values.size(); row++) {
            result.addFrom(flags[row] ? replacement : values, flags[row] ? 0 : row);
        }
        return result.build();
    }

    /** The first row of each column, then the second of each, and so on. */
    public static Column interleave(List<Column> columns) {
        int size = columns.get(0).size();
        ColumnBuilder result = ColumnBuilder.of(columns.get(0).storage(), size * columns.size());
        for (int row = 0; row < size; row++) {
            for (Column column : columns) {
                result.addFrom(column, row);
            }
        }
        return result.build();
    }

    /** The first value, that many times. */
    public static Column repeat(Column value, int size) {
        return value.gather(new int[size], size);
    }

    /** For each row, whether it is null or, if that counts, empty. */
    public static boolean[] missing(Column values, boolean emptyCounts) {
        boolean[] flags =
                values.nulls() == null ? new boolean[values.size()] : Arrays.copyOf(values.nulls(), values.size());
        if (emptyCounts && values instanceof BytesColumn text) {
            for (int row = 0; row < flags.length; row++) {
                flags[row] = text.length(row) == 0;
            }
        }
        return flags;
    }
}
