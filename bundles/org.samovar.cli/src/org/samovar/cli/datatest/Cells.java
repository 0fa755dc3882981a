package org.samovar.cli.datatest;

import java.math.BigDecimal;
import java.net.InetAddress;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.util.Date;
import java.util.HexFormat;
import java.util.Objects;
import org.samovar.cli.text.Quoting;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Field;

/**
 * Values as a test's tables spell them.
 *
 * @param zone in which dates are written, and in which those without an offset are read
 */
record Cells(ZoneId zone) {
    private static final String NULL = "null";
    private static final String NUMBER = "[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?|NaN|-?Infinity";
    private static final int NANOS_IN_MILLI = 1_000_000;

    /** In an expected row, it stands for every value but null. */
    enum Wildcard {
        ANY
    }

    static boolean same(Object one, Object other) {
        if (one == Wildcard.ANY || other == Wildcard.ANY) {
            return one != null && other != null;
        }
        return one instanceof BigDecimal left && other instanceof BigDecimal right
                ? left.compareTo(right) == 0
                : Objects.deepEquals(one, other);
    }

    static String text(String text) {
        boolean bare = Quoting.isPlain(text)
                && !text.isEmpty()
                && !text.contains("|")
                && !text.equals(NULL)
                && !text.equals("*");
        return bare ? text : Quoting.quote(text);
    }

    String write(Object value) {
        return switch (value) {
            case null -> NULL;
            case Wildcard _ -> "*";
            case Date date -> write(date.toInstant());
            case Instant time -> DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time.atZone(zone));
            case byte[] bytes -> "0x" + HexFormat.of().formatHex(bytes);
            case InetAddress address -> address.getHostAddress();
            case Double number
            when Double.isFinite(number) && Math.abs(number) >= 1e7 && Math.abs(number) < 1e15 ->
                BigDecimal.valueOf(number).toPlainString();
            default -> text(value.toString());
        };
    }

    Object read(String cell, Field field) {
        if (cell.equals(NULL) || cell.equals("*")) {
            return cell.equals(NULL) ? null : Wildcard.ANY;
        }
        if (cell.isEmpty()) {
            throw new SamovarException(
                    "The cell of " + field.name() + " is blank. Write null, or \"\" for empty text.");
        }
        String text = Quoting.unquote(cell);
        try {
            return switch (field.type()) {
                case STRING, NONE, SERIALIZABLE -> text;
                case INTEGER -> Long.valueOf(text);
                case NUMBER -> Double.valueOf(matching(text, NUMBER));
                case BIG_NUMBER -> new BigDecimal(text);
                case BOOLEAN -> Boolean.valueOf(matching(text, "(?i)true|false"));
                case DATE -> date(instant(text));
                case TIMESTAMP -> instant(text);
                case BINARY -> HexFormat.of().parseHex(matching(text, "0x.*").substring(2));
                case INTERNET_ADDRESS -> InetAddress.ofLiteral(text);
            };
        } catch (IllegalArgumentException | DateTimeException e) {
            throw new SamovarException(
                    "The cell of " + field.name() + ", " + cell + ", is no " + field.type() + ". Write it like "
                            + example(field) + ".",
                    e);
        }
    }

    private static String example(Field field) {
        return switch (field.type()) {
            case BOOLEAN -> "true or false";
            case DATE, TIMESTAMP -> "2024-02-29 or 2024-02-29T13:05:00.25+01:00";
            case BINARY -> "0x00ff";
            case INTERNET_ADDRESS -> "192.0.2.1";
            case INTEGER -> "-12";
            default -> "-1234.5";
        };
    }

    private static String matching(String text, String pattern) {
        if (!text.matches(pattern)) {
            throw new IllegalArgumentException(text);
        }
        return text;
    }

    private static Date date(Instant time) {
        if (time.getNano() % NANOS_IN_MILLI != 0) {
            throw new DateTimeException("A date holds whole milliseconds");
        }
        return Date.from(time);
    }

    private Instant instant(String text) {
        String iso = text.replace(' ', 'T');
        if (!iso.contains("T")) {
            return LocalDate.parse(iso).atStartOfDay(zone).toInstant();
        }
        TemporalAccessor time =
                DateTimeFormatter.ISO_DATE_TIME.parseBest(iso, OffsetDateTime::from, LocalDateTime::from);
        return time instanceof LocalDateTime local ? local.atZone(zone).toInstant() : Instant.from(time);
    }
}
