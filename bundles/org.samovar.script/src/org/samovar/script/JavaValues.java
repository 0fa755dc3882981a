package org.samovar.script;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Date;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/** Values as users' Java and JavaScript code sees them. They differ from the engine's only in time stamps. */
public final class JavaValues {
    private static final Pattern IDENTIFIER =
            Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");
    /** Those that a field is likely to be named after. */
    private static final Set<String> KEYWORDS =
            Set.of("class new null true false long int double float char byte short boolean default final case package"
                    .split(" "));

    private JavaValues() {}

    public static Class<?> classOf(ValueType type) {
        return switch (type) {
            case NONE, STRING -> String.class;
            case NUMBER -> Double.class;
            case INTEGER -> Long.class;
            case BIG_NUMBER -> BigDecimal.class;
            case DATE -> Date.class;
            case TIMESTAMP -> Timestamp.class;
            case BOOLEAN -> Boolean.class;
            case BINARY -> byte[].class;
            case INTERNET_ADDRESS -> InetAddress.class;
            case SERIALIZABLE -> Object.class;
        };
    }

    /** The type that holds such a value, which is not null. */
    public static ValueType typeOf(Object value) {
        if (value instanceof Number && !(value instanceof BigDecimal)) {
            return value instanceof Double || value instanceof Float
                    ? ValueType.NUMBER
                    : value instanceof BigInteger ? ValueType.BIG_NUMBER : ValueType.INTEGER;
        }
        return value instanceof CharSequence
                ? ValueType.STRING
                : value instanceof Timestamp || value instanceof Instant
                        ? ValueType.TIMESTAMP
                        : Stream.of(
                                        ValueType.BIG_NUMBER,
                                        ValueType.DATE,
                                        ValueType.BOOLEAN,
                                        ValueType.BINARY,
                                        ValueType.INTERNET_ADDRESS)
                                .filter(type -> classOf(type).isInstance(value))
                                .findFirst()
                                .orElse(ValueType.SERIALIZABLE);
    }

    public static Object read(Column column, int row, ValueType type) {
        return shown(column.value(row, type));
    }

    public static Object shown(Object value) {
        return value instanceof Instant instant ? Timestamp.from(instant) : value;
    }

    /** What a column of that field takes. A value of another class is accepted only if nothing is lost. */
    public static Object stored(Object value, Field field) {
        Object stored = value == null
                ? null
                : switch (field.type()) {
                    case NONE, STRING -> value instanceof byte[] ? null : value.toString();
                    case NUMBER ->
                        value instanceof Double
                                ? value
                                : value instanceof Number number ? (Object) number.doubleValue() : null;
                    case INTEGER ->
                        value instanceof Long
                                ? value
                                : value instanceof Number number && number.longValue() == number.doubleValue()
                                        ? (Object) number.longValue()
                                        : null;
                    case BIG_NUMBER ->
                        value instanceof BigDecimal
                                ? value
                                : value instanceof Number number && Double.isFinite(number.doubleValue())
                                        ? new BigDecimal(value.toString())
                                        : null;
                    case TIMESTAMP ->
                        value instanceof Timestamp time
                                ? time.toInstant()
                                : value instanceof Date date
                                        ? Instant.ofEpochMilli(date.getTime())
                                        : value instanceof Instant ? value : null;
                    default -> classOf(field.type()).isInstance(value) ? value : null;
                };
        if (stored == null && value != null) {
            throw new SamovarException("The field '" + field.name() + "' is of type " + field.type()
                    + ", but is given the " + value.getClass().getSimpleName() + " " + value + ".");
        }
        return stored;
    }

    /** Converts as Kettle does, by the field's format. The result is as a column takes it. */
    public static Object converted(Object value, Field field, ValueType to, Conversions conversions) {
        if (value == null) {
            return null;
        }
        Field from = field.parsed().withType(typeOf(value));
        Object stored = stored(value, from);
        return from.type() == to
                ? stored
                : conversions
                        .converter(from, to)
                        .convert(Column.of(from.type(), stored), (_, _, problem) -> {
                            throw new SamovarException("Field '" + field.name() + "': " + problem);
                        })
                        .value(0, to);
    }

    /** Whether code names a field, as a whole word. */
    public static boolean names(String code, String field) {
        return code.contains(field)
                && Pattern.compile("(?<![\\p{L}\\p{N}_$])" + Pattern.quote(field) + "(?![\\p{L}\\p{N}_$])")
                        .matcher(code)
                        .find();
    }

    /** Whether a field's name can stand in code as it is. */
    public static boolean isIdentifier(String name) {
        return IDENTIFIER.matcher(name).matches() && !KEYWORDS.contains(name);
    }

    /** As a literal of Java or JavaScript. */
    public static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
