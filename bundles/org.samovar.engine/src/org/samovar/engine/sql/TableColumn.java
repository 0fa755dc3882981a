package org.samovar.engine.sql;

import java.sql.Types;
import java.util.Set;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/**
 * A column as the driver describes it.
 *
 * @param sql its quoted name
 * @param sqlType one of {@code java.sql.Types}
 * @param typeName the server's word for its type, in lower case
 */
public record TableColumn(
        String name, String sql, Field field, int sqlType, String typeName, int size, int scale, boolean generated) {
    private static final Set<String> TEXT_TYPES =
            Set.of("char", "bpchar", "varchar", "text", "tinytext", "mediumtext", "longtext");
    private static final Set<String> TIME_TYPES = Set.of("date", "datetime", "timestamp", "timestamptz");

    /** Whether values of that type need no conversion whose rules might depend on how they are sent. */
    public boolean takesAsItIs(ValueType type) {
        return switch (type) {
            case STRING -> TEXT_TYPES.contains(typeName);
            case INTEGER -> isWhole() || isDecimal() || isFloat();
            case NUMBER, BIG_NUMBER -> isDecimal() || isFloat();
            case DATE, TIMESTAMP -> TIME_TYPES.contains(typeName);
            default -> false;
        };
    }

    public boolean isFloat() {
        return (sqlType == Types.DOUBLE || sqlType == Types.FLOAT || sqlType == Types.REAL)
                && !typeName.equals("money");
    }

    private boolean isWhole() {
        return sqlType == Types.BIGINT
                || sqlType == Types.INTEGER
                || sqlType == Types.SMALLINT
                || sqlType == Types.TINYINT;
    }

    private boolean isDecimal() {
        return sqlType == Types.DECIMAL || sqlType == Types.NUMERIC;
    }
}
