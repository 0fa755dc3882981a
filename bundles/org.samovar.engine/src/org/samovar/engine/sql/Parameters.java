package org.samovar.engine.sql;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.InetAddress;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.TimeZone;
import org.samovar.core.column.Batch;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;

/** Turns a stream's values into those of a statement's question marks. */
public final class Parameters {
    private Parameters() {}

    private record Null(int sqlType) {}

    /** The zone is that of the wall clock which is stored. */
    private record Moment(long millis, boolean dayOnly, TimeZone zone) {}

    public static List<Object> of(Database database, Schema schema, Batch batch, int row, int... fields) {
        List<Object> values = new ArrayList<>(fields.length);
        for (int index : fields) {
            Field field = schema.field(index);
            values.add(of(database, field, batch.column(index).value(row, field.type())));
        }
        return values;
    }

    /** The value is of the class that the field's type names, or null. */
    public static Object of(Database database, Field field, Object value) {
        boolean hasBooleans = database.spec().isOn("SUPPORTS_BOOLEAN_DATA_TYPE");
        if (value == null || value.equals("") && database.conversions().emptyIsNull()) {
            return new Null(sqlType(field, hasBooleans));
        }
        return switch (field.type()) {
            case NUMBER -> rounded((Double) value, field);
            case BOOLEAN -> hasBooleans ? value : (Boolean) value ? "Y" : "N";
            case DATE -> new Moment(((Date) value).getTime(), isDayOnly(field), zone(field, database.conversions()));
            case TIMESTAMP -> Timestamp.from((Instant) value);
            case INTERNET_ADDRESS -> ((InetAddress) value).getHostAddress();
            default -> value;
        };
    }

    public static Object date(Database database, long millis) {
        return new Moment(millis, false, database.conversions().timeZone());
    }

    /** Whether a value from here is null or of the column's own kind. */
    public static boolean needsNoConversion(Object value, TableColumn column) {
        return switch (value) {
            case Null _ -> true;
            case String _ -> column.takesAsItIs(ValueType.STRING);
            case Long _ -> column.takesAsItIs(ValueType.INTEGER);
            case Double _, BigDecimal _ -> column.takesAsItIs(ValueType.NUMBER);
            case Moment _, Timestamp _ -> column.takesAsItIs(ValueType.DATE);
            case Boolean _ ->
                column.typeName().equals("tinyint") || column.typeName().equals("bit");
            default -> false;
        };
    }

    /** Kettle rounds a Number to its field's precision as it stores it. */
    public static double rounded(double value, Field field) {
        if (field.precision() < 0 || !Double.isFinite(value)) {
            return value;
        }
        if (field.precision() <= 6 && Math.abs(value) < 1e9) {
            double scale = Math.pow(10, field.precision());
            if (Math.rint(value * scale) / scale == value) {
                return value;
            }
        }
        return BigDecimal.valueOf(value)
                .setScale(field.precision(), RoundingMode.HALF_EVEN)
                .doubleValue();
    }

    /** By Kettle's convention, a Date of precision 1 has no time. */
    public static boolean isDayOnly(Field field) {
        return field.type() == ValueType.DATE && field.precision() == 1;
    }

    public static void bind(PreparedStatement statement, List<?> values) throws SQLException {
        for (int i = 0; i < values.size(); i++) {
            bind(statement, i + 1, values.get(i));
        }
    }

    public static void bind(PreparedStatement statement, int position, Object value) throws SQLException {
        switch (value) {
            case String text -> statement.setString(position, text);
            case Long number -> statement.setLong(position, number);
            case Double number -> statement.setDouble(position, number);
            case Moment moment
            when moment.dayOnly ->
                statement.setDate(position, new java.sql.Date(moment.millis), new GregorianCalendar(moment.zone));
            case Moment moment ->
                statement.setTimestamp(position, new Timestamp(moment.millis), new GregorianCalendar(moment.zone));
            case BigDecimal number -> statement.setBigDecimal(position, number);
            case Null absent -> statement.setNull(position, absent.sqlType);
            case null -> statement.setNull(position, Types.NULL);
            default -> statement.setObject(position, value);
        }
    }

    public static int sqlType(Field field, boolean hasBooleans) {
        return switch (field.type()) {
            case NUMBER -> Types.DOUBLE;
            case INTEGER -> Types.BIGINT;
            case BIG_NUMBER -> Types.DECIMAL;
            case DATE, TIMESTAMP -> isDayOnly(field) ? Types.DATE : Types.TIMESTAMP;
            case BOOLEAN -> hasBooleans ? Types.BOOLEAN : Types.CHAR;
            case BINARY -> Types.BINARY;
            default -> Types.VARCHAR;
        };
    }

    private static TimeZone zone(Field field, Conversions conversions) {
        String name = field.format().dates().zone();
        return name.isEmpty() ? conversions.timeZone() : TimeZone.getTimeZone(name);
    }
}
