package org.samovar.engine.sql;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.LongBuilder;
import org.samovar.core.value.ValueType;

/** Adds one column of a result's current row to a builder. */
@FunctionalInterface
public interface ValueReader {
    void read(ResultSet result, int position, ColumnBuilder values) throws SQLException;

    /** The reader that works with any driver. */
    static ValueReader of(ValueType type) {
        return switch (type) {
            case INTEGER ->
                (result, position, values) -> {
                    long value = result.getLong(position);
                    if (value == 0 && result.wasNull()) {
                        values.addNull();
                    } else {
                        ((LongBuilder) values).add(value);
                    }
                };
            case NUMBER ->
                (result, position, values) -> {
                    double value = result.getDouble(position);
                    values.addValue(result.wasNull() ? null : value);
                };
            case BOOLEAN ->
                (result, position, values) -> {
                    boolean value = result.getBoolean(position);
                    values.addValue(result.wasNull() ? null : value);
                };
            case BIG_NUMBER -> (result, position, values) -> values.addValue(result.getBigDecimal(position));
            case DATE -> (result, position, values) -> values.addValue(result.getTimestamp(position));
            case TIMESTAMP ->
                (result, position, values) -> {
                    Timestamp value = result.getTimestamp(position);
                    values.addValue(value == null ? null : value.toInstant());
                };
            case BINARY -> (result, position, values) -> values.addValue(result.getBytes(position));
            default -> (result, position, values) -> values.addValue(result.getString(position));
        };
    }
}
