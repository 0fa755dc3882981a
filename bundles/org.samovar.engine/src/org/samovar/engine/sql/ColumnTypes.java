package org.samovar.engine.sql;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.dialect.Dialect;
import org.samovar.engine.sql.dialect.Dialects;

/** The field that Kettle makes of a result's column. */
public final class ColumnTypes {
    /** The length by which Kettle marks text without a limit. */
    public static final int UNLIMITED = 9_999_999;

    private static final int DIGITS_OF_NUMBER = 15;
    private static final int DIGITS_OF_INTEGER = 18;
    private static final int UNSTATED = 126;

    private ColumnTypes() {}

    /** A type with its length and precision, which are -1 where they are not known. */
    public record Sized(ValueType type, int length, int precision) {}

    public static Schema schema(ResultSetMetaData columns, Database database) throws SQLException {
        Schema schema = Schema.EMPTY;
        for (int i = 1; i <= columns.getColumnCount(); i++) {
            schema = schema.plus(field(columns, i, database));
        }
        return schema;
    }

    static Field field(ResultSetMetaData columns, int i, Database database) throws SQLException {
        Dialect declared = Dialects.declared(database.spec());
        String name = declared.hasMySqlSyntax() ? columns.getColumnLabel(i) : columns.getColumnName(i);
        Sized sized = declared.adjust(sized(columns, i, database.spec()), columns, i, database.spec());
        return database.conversions()
                .newField(name == null || name.isBlank() ? "Field" + (i + 1) : name, sized.type)
                .withSize(sized.length, sized.precision);
    }

    /** A float's type, by the digits that the driver claims for it. */
    public static Sized floating(int length, int precision) {
        boolean wide = length > DIGITS_OF_NUMBER || precision > DIGITS_OF_NUMBER;
        return new Sized(wide ? ValueType.BIG_NUMBER : ValueType.NUMBER, length, precision);
    }

    private static Sized sized(ResultSetMetaData columns, int i, ConnectionSpec spec) throws SQLException {
        return switch (columns.getColumnType(i)) {
            case Types.CHAR, Types.VARCHAR, Types.NVARCHAR, Types.LONGVARCHAR ->
                new Sized(ValueType.STRING, columns.getColumnDisplaySize(i), -1);
            case Types.CLOB, Types.NCLOB -> new Sized(ValueType.STRING, UNLIMITED, -1);
            case Types.BIGINT ->
                columns.isSigned(i) ? new Sized(ValueType.INTEGER, 15, 0) : new Sized(ValueType.BIG_NUMBER, 16, 0);
            case Types.INTEGER -> new Sized(ValueType.INTEGER, 9, 0);
            case Types.SMALLINT -> new Sized(ValueType.INTEGER, 4, 0);
            case Types.TINYINT -> new Sized(ValueType.INTEGER, 2, 0);
            case Types.DOUBLE, Types.FLOAT, Types.REAL ->
                floating(stated(columns.getPrecision(i)), columns.getScale(i) == 0 ? -1 : stated(columns.getScale(i)));
            case Types.DECIMAL, Types.NUMERIC -> decimal(stated(columns.getPrecision(i)), stated(columns.getScale(i)));
            case Types.TIMESTAMP ->
                new Sized(
                        spec.isOn("SUPPORTS_TIMESTAMP_DATA_TYPE") ? ValueType.TIMESTAMP : ValueType.DATE,
                        columns.getScale(i),
                        -1);
            case Types.DATE, Types.TIME -> new Sized(ValueType.DATE, -1, -1);
            case Types.BOOLEAN, Types.BIT -> new Sized(ValueType.BOOLEAN, -1, -1);
            case Types.BINARY, Types.BLOB, Types.VARBINARY, Types.LONGVARBINARY -> new Sized(ValueType.BINARY, -1, -1);
            default -> new Sized(ValueType.STRING, -1, columns.getScale(i));
        };
    }

    private static Sized decimal(int length, int precision) {
        if (precision != 0 || length <= 0) {
            return floating(length, precision);
        }
        return new Sized(length <= DIGITS_OF_INTEGER ? ValueType.INTEGER : ValueType.BIG_NUMBER, length, 0);
    }

    private static int stated(int digits) {
        return digits >= UNSTATED ? -1 : digits;
    }
}
