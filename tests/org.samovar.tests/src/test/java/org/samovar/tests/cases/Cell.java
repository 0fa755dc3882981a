package org.samovar.tests.cases;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/** One cell of a table, as it is written. */
record Cell(String written) {
    Cell {
        if (written.isEmpty()) {
            throw new IllegalArgumentException("A cell is empty: write null or \"\"");
        }
    }

    /** A value as a cell would spell it. */
    static String show(Object value) {
        if (value instanceof String text) {
            String escaped = text.replace("\\", "\\\\")
                    .replace("\"", "\\\"")
                    .replace("\n", "\\n")
                    .replace("\r", "\\r")
                    .replace("\t", "\\t");
            boolean plain = escaped.equals(text.strip()) && !text.matches("|null|\\*|.*\\|.*");
            return plain ? text : "\"" + escaped + "\"";
        } else if (value instanceof byte[] bytes) {
            return "\"" + Escapes.show(bytes) + "\"";
        } else if (value instanceof Date || value instanceof Instant) {
            Instant instant = value instanceof Date date ? date.toInstant() : (Instant) value;
            return LocalDateTime.ofInstant(instant, ZoneId.systemDefault())
                    .toString()
                    .replace('T', ' ');
        } else if (value instanceof InetAddress address) {
            return address.getHostAddress();
        }
        return String.valueOf(value);
    }

    /** What a Data grid is given for this cell. */
    Object input(Field field) {
        boolean ownFormat = !field.format().mask().isEmpty()
                || !field.format().symbols().decimal().isEmpty();
        return value(ownFormat ? ValueType.STRING : field.type());
    }

    boolean matches(Object actual, ValueType type) {
        if (actual == null || written.equals("*")) {
            return written.equals(actual == null ? "null" : "*");
        } else if (written.startsWith("~") && type.isNumeric()) {
            BigDecimal rounded = new BigDecimal(written.substring(1));
            return !(actual instanceof Double number && !Double.isFinite(number))
                    && rounded.equals(
                            new BigDecimal(actual.toString()).setScale(rounded.scale(), RoundingMode.HALF_UP));
        }
        Object expected = value(type);
        if (expected instanceof BigDecimal number) {
            return number.compareTo((BigDecimal) actual) == 0;
        } else if (expected instanceof byte[] bytes) {
            return Arrays.equals(bytes, (byte[]) actual);
        }
        return Objects.equals(expected, actual instanceof InetAddress ? show(actual) : actual);
    }

    private Object value(ValueType type) {
        if (written.equals("null")) {
            return null;
        }
        boolean quoted = written.matches(Directive.QUOTED);
        String text = quoted ? Escapes.unquote(written) : written;
        return switch (type) {
            case INTEGER -> Long.valueOf(text);
            case NUMBER -> Double.valueOf(text);
            case BIG_NUMBER -> new BigDecimal(text);
            case BOOLEAN -> truth(text);
            case DATE -> Date.from(instant(text));
            case TIMESTAMP -> instant(text);
            case BINARY ->
                quoted
                        ? Escapes.bytes(List.of(written.substring(1, written.length() - 1)), "", StandardCharsets.UTF_8)
                        : text.getBytes(StandardCharsets.UTF_8);
            case STRING, NONE, INTERNET_ADDRESS, SERIALIZABLE -> text;
        };
    }

    private static Boolean truth(String text) {
        if (!text.matches("true|false")) {
            throw new IllegalArgumentException("'" + text + "' is neither true nor false");
        }
        return Boolean.valueOf(text);
    }

    private static Instant instant(String text) {
        String iso = text.matches(".*[ T].*") ? text.replace(' ', 'T') : text + "T00:00";
        TemporalAccessor time =
                DateTimeFormatter.ISO_DATE_TIME.parseBest(iso, OffsetDateTime::from, LocalDateTime::from);
        return time instanceof LocalDateTime local
                ? local.atZone(ZoneId.systemDefault()).toInstant()
                : Instant.from(time);
    }

    @Override
    public String toString() {
        return written;
    }
}
