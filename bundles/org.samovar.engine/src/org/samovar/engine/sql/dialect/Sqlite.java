package org.samovar.engine.sql.dialect;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.ColumnTypes.Sized;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.ValueReader;

/** An SQLite file. */
record Sqlite() implements Dialect {
    @Override
    public String type() {
        return "SQLITE";
    }

    @Override
    public String title() {
        return "SQLite";
    }

    @Override
    public String driverClass(ConnectionSpec spec) {
        return "org.sqlite.JDBC";
    }

    @Override
    public String driverJar() {
        return "sqlite-jdbc.jar";
    }

    @Override
    public String url(ConnectionSpec spec) {
        return "jdbc:sqlite:" + spec.database();
    }

    /** SQLite would take an unknown name in double quotes for a string. */
    @Override
    public String quote() {
        return "`";
    }

    @Override
    public String truncation(String table) {
        return "DELETE FROM " + table;
    }

    @Override
    public boolean hasSequences() {
        return false;
    }

    @Override
    public long unknownKey(boolean generated) {
        return generated ? 1 : 0;
    }

    @Override
    public Sized adjust(Sized sized, ResultSetMetaData columns, int position, ConnectionSpec spec) {
        return sized.type() == ValueType.BINARY ? new Sized(ValueType.STRING, -1, -1) : sized;
    }

    /** Any column can hold any value, of which the driver would make a number in silence. */
    @Override
    public ValueReader reader(ValueType type, ResultSet unused, int column, Database database) {
        ValueReader usual = ValueReader.of(type);
        return !type.isNumeric()
                ? usual
                : (result, position, values) -> {
                    Object value = result.getObject(position);
                    if ("".equals(value)) {
                        values.addNull();
                    } else if (value == null
                            || value instanceof Number number
                                    && (type != ValueType.INTEGER || number.doubleValue() == number.longValue())) {
                        usual.read(result, position, values);
                    } else {
                        throw new SQLException(
                                "'" + value + "' is no " + type + ". CAST the column in the query.", "22018");
                    }
                };
    }

    @Override
    public String keyType(boolean generated) {
        return "INTEGER PRIMARY KEY";
    }

    @Override
    public TypeNames typeNames() {
        return new TypeNames(
                "BOOLEAN", "INTEGER", "REAL", "NUMERIC", "VARCHAR", 0, "TEXT", "DATETIME", "DATETIME", "BLOB");
    }
}
