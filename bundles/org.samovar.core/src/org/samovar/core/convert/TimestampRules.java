package org.samovar.core.convert;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.util.Calendar;
import java.util.Date;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.samovar.core.convert.ValueRule.BadValue;

/**
 * Reads and prints timestamps, for one thread. Their masks are date masks in which four or more S are the decimals of
 * the second.
 */
final class TimestampRules {
    static final int SHORTEST_FRACTION = 4;
    static final int NANO_DIGITS = 9;

    private static final String JDBC =
            "(\\d{4})-(\\d\\d?)-(\\d\\d?) (\\d{1,9}):(\\d{1,9}):(\\d{1,9})(?:\\.(\\d{1,9}))?";
    private static final String PLACE_OF_FRACTION = "\uFFFF";

    private final Pattern jdbcNotation = Pattern.compile(JDBC);
    private final DateStyle style;
    private final CivilTime runTime;
    private final int fractionAt;
    private final int fractionDigits;
    private SimpleDateFormat format;
    private SimpleDateFormat upToFraction;

    TimestampRules(DateStyle style, CivilTime runTime) {
        this.style = style;
        this.runTime = runTime;
        String mask = style.mask();
        fractionAt = findFraction(mask);
        int end = fractionAt;
        while (end >= 0 && end < mask.length() && mask.charAt(end) == 'S') {
            end++;
        }
        fractionDigits = end - fractionAt;
    }

    private static int findFraction(String mask) {
        boolean quoted = false;
        for (int at = 0; at < mask.length(); at++) {
            quoted ^= mask.charAt(at) == '\'';
            if (!quoted && mask.startsWith("S".repeat(SHORTEST_FRACTION), at)) {
                return at;
            }
        }
        return -1;
    }

    ValueRule printer() {
        format = formatWith(PLACE_OF_FRACTION, true);
        return value -> {
            Instant instant = (Instant) value;
            String text = format.format(new Date(instant.toEpochMilli()));
            return fractionAt < 0 ? text : text.replace(PLACE_OF_FRACTION, fraction(instant.getNano()));
        };
    }

    private String fraction(int nanos) {
        int width = Math.min(fractionDigits, NANO_DIGITS);
        String digits = Long.toString(decimals(nanos, width));
        return "0".repeat(width - digits.length()) + digits + "0".repeat(fractionDigits - width);
    }

    /** The first decimals of a second. As in Kettle, a fraction below a microsecond shows its count of nanoseconds. */
    static long decimals(int nanos, int count) {
        return nanos < 1000 ? nanos : nanos / Powers.ofLong(NANO_DIGITS - count);
    }

    /** As in Kettle, JDBC's notation is read whatever the mask says, and in the run's zone. */
    Instant parse(Object value) throws BadValue {
        String text = (String) value;
        Matcher jdbc = jdbcNotation.matcher(text.trim());
        if (jdbc.matches() && isBetween(jdbc.group(2), 12) && isBetween(jdbc.group(3), 31)) {
            return parseJdbc(jdbc);
        }
        if (format == null) {
            format = formatWith("SSS", true);
        }
        return fractionAt < 0 ? style.parse(format, text).toInstant() : parseWithFraction(text);
    }

    private static boolean isBetween(String digits, int last) {
        int value = Integer.parseInt(digits);
        return value >= 1 && value <= last;
    }

    private Instant parseJdbc(Matcher text) throws BadValue {
        int[] parts = new int[6];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = Integer.parseInt(text.group(i + 1));
        }
        Calendar calendar = runTime.newCalendar(0);
        calendar.clear();
        calendar.set(parts[0], parts[1] - 1, 1);
        if (!style.lenient() && parts[2] > calendar.getActualMaximum(Calendar.DAY_OF_MONTH)) {
            throw new BadValue("expected a day that this month has.");
        }
        calendar.clear();
        calendar.set(parts[0], parts[1] - 1, parts[2], parts[3], parts[4], parts[5]);
        return calendar.toInstant().plusNanos(text.group(7) == null ? 0 : nanos(text.group(7)));
    }

    private Instant parseWithFraction(String text) throws BadValue {
        if (upToFraction == null) {
            upToFraction = formatWith("S", false);
            upToFraction.setLenient(true);
        }
        ParsePosition position = new ParsePosition(0);
        upToFraction.parse(text, position);
        int end = position.getIndex();
        boolean abuts = fractionAt > 0 && Character.isLetter(style.mask().charAt(fractionAt - 1));
        int earliest = abuts ? Math.max(0, end - fractionDigits) : 0;
        int start = end;
        while (start > earliest && text.charAt(start - 1) >= '0' && text.charAt(start - 1) <= '9') {
            start--;
        }
        if (start == end || end - start > Math.max(NANO_DIGITS, fractionDigits)) {
            throw style.notADate();
        }
        Date second = style.parse(format, text.substring(0, start) + "000" + text.substring(end));
        return second.toInstant().plusNanos(nanos(text.substring(start, end)));
    }

    private static int nanos(String decimals) {
        return Integer.parseInt((decimals + "0".repeat(NANO_DIGITS)).substring(0, NANO_DIGITS));
    }

    private SimpleDateFormat formatWith(String fraction, boolean withRest) {
        SimpleDateFormat changed = style.newFormat();
        if (fractionAt >= 0) {
            String rest = withRest ? style.mask().substring(fractionAt + fractionDigits) : "";
            changed.applyPattern(style.mask().substring(0, fractionAt) + fraction + rest);
        }
        return changed;
    }
}
