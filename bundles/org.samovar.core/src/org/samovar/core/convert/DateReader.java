package org.samovar.core.convert;

import static org.samovar.core.convert.Shortcut.UNSURE;

import java.time.Instant;
import java.util.Arrays;
import java.util.Locale;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.ObjectColumn;

/** Shortcuts from text to dates and timestamps that exist, in the years that {@link CivilTime} covers. */
final class DateReader {
    private static final int LONGEST_TAIL = 24;
    private static final int LARGEST_OFFSET_HOURS = 12;
    private static final long MILLIS_PER_AVERAGE_YEAR = 31_556_952_000L;

    private final DateLayout layout;
    private final CivilTime time;
    private final byte[] template;
    private final int[] literals;
    private final int yearAt;
    private final int monthAt;
    private final int dayAt;
    private final boolean shortYear;
    private final boolean hasTime;
    private final boolean hasOffset;

    /** Two digits are a year in the century from about this year on. */
    private final int centuryStart = 1970 + (int) (System.currentTimeMillis() / MILLIS_PER_AVERAGE_YEAR) - 80;

    private DateReader(DateLayout layout, CivilTime time) {
        this.layout = layout;
        this.time = time;
        template = layout.template();
        int[] places = new int[template.length];
        int count = 0;
        for (int place = 0; place < template.length; place++) {
            if (template[place] != '0') {
                places[count++] = place;
            }
        }
        literals = Arrays.copyOf(places, count);
        yearAt = layout.place(DateLayout.YEAR);
        monthAt = layout.place(DateLayout.MONTH);
        dayAt = layout.place(DateLayout.DAY);
        shortYear = layout.width(DateLayout.YEAR) == 2;
        hasTime = layout.hasTime();
        hasOffset = layout.offset() != DateLayout.Offset.NONE;
    }

    /** Null if there is none for this style. */
    static Shortcut dates(DateStyle style) {
        DateLayout layout = DateLayout.of(style, false);
        return layout == null ? null : new DateReader(layout, style.time())::readDates;
    }

    /** Tries JDBC's notation before the mask, as {@link TimestampRules#parse} does. */
    static Shortcut timestamps(DateStyle style, CivilTime runTime) {
        DateStyle jdbcStyle = new DateStyle("yyyy-MM-dd HH:mm:ss", Locale.US, runTime, false);
        DateReader jdbc = new DateReader(DateLayout.of(jdbcStyle, true), runTime);
        DateLayout layout = DateLayout.of(style, true);
        DateReader masked = layout == null ? null : new DateReader(layout, style.time());
        return values -> readTimestamps((BytesColumn) values, jdbc, masked);
    }

    private Column readDates(Column values) {
        BytesColumn text = (BytesColumn) values;
        byte[] data = text.data();
        int[] starts = text.starts();
        int[] ends = text.ends();
        byte[] widened = new byte[template.length + LONGEST_TAIL];
        long[] result = new long[text.size()];
        boolean[] nulls = null;
        for (int row = 0; row < result.length; row++) {
            long instant = read(data, starts[row], ends[row]);
            if (instant == UNSURE) {
                instant = read(widened, 0, layout.widen(data, starts[row], ends[row], widened));
                nulls = instant == UNSURE ? Shortcut.skip(nulls, row, result.length) : nulls;
            }
            result[row] = instant;
        }
        return new LongColumn(result, nulls, result.length);
    }

    private static Column readTimestamps(BytesColumn text, DateReader jdbc, DateReader masked) {
        byte[] data = text.data();
        byte[] widened = masked == null ? null : new byte[masked.template.length + LONGEST_TAIL];
        Object[] result = new Object[text.size()];
        for (int row = 0; row < result.length; row++) {
            int from = text.starts()[row];
            int to = text.ends()[row];
            Instant instant = jdbc.readJdbc(data, from, to);
            if (instant == null && masked != null && !mayBeJdbc(data, from, to)) {
                instant = masked.readTimestamp(data, from, to);
                if (instant == null) {
                    instant = masked.readTimestamp(widened, 0, masked.layout.widen(data, from, to, widened));
                }
            }
            result[row] = instant;
        }
        return new ObjectColumn(result, result.length);
    }

    private static boolean mayBeJdbc(byte[] data, int from, int to) {
        if (to - from < "2000-1-1 0:0:0".length() || data[from] > ' ' && data[from + 4] != '-') {
            return false;
        }
        int colons = 0;
        for (int at = from; at < to; at++) {
            if (data[at] > ':' || data[at] == '+') {
                return false;
            }
            colons += data[at] == ':' ? 1 : 0;
        }
        return colons == 2;
    }

    private Instant readJdbc(byte[] data, int from, int to) {
        int point = Math.min(to, from + template.length);
        int decimals = Math.max(0, to - point - 1);
        if (point < to && (data[point] != '.' || decimals == 0 || decimals > TimestampRules.NANO_DIGITS)) {
            return null;
        }
        return withDecimals(read(data, from, point), data, point + 1, decimals);
    }

    private Instant readTimestamp(byte[] data, int from, int to) {
        int decimals = layout.hasLongFraction() ? layout.width(DateLayout.FRACTION) : 0;
        return withDecimals(read(data, from, to), data, from + layout.place(DateLayout.FRACTION), decimals);
    }

    private static Instant withDecimals(long instant, byte[] data, int at, int count) {
        int decimals = instant == UNSURE ? -1 : Digits.read(data, at, count);
        if (decimals < 0) {
            return null;
        }
        long nanos = decimals * Powers.ofLong(TimestampRules.NANO_DIGITS - count);
        return Instant.ofEpochSecond(instant / 1000, instant % 1000 * 1_000_000 + nanos);
    }

    /** Reads text in the template's shape, without a long fraction. */
    private long read(byte[] data, int from, int to) {
        int tail = from + template.length;
        if (tail > to || !hasLiterals(data, from)) {
            return UNSURE;
        }
        int year = yearAt < 0 ? 1970 : readYear(data, from + yearAt);
        int month = monthAt < 0 ? 1 : Digits.readPair(data, from + monthAt);
        int day = dayAt < 0 ? 1 : Digits.readPair(data, from + dayAt);
        int millis = hasTime ? readTime(data, from) : 0;
        if ((year - CivilTime.FIRST_YEAR | month - 1 | 12 - month | day - 1 | millis) < 0
                || day > CivilTime.lengthOfMonth(year, month)) {
            return UNSURE;
        }
        long local = CivilTime.epochDay(year, month, day) * CivilTime.MILLIS_PER_DAY + millis;
        if (hasOffset) {
            return minusOffset(local, data, tail, to);
        }
        // Text after the date is ignored, provided that it cannot continue the last number.
        boolean ended = tail == to || data[tail] == ' ' || data[tail] == 'T' || data[tail] == '.';
        // An AM or PM is left to the rule.
        return ended && (tail == to || (data[to - 1] | ' ') != 'm') ? time.toExistingInstant(local) : UNSURE;
    }

    private boolean hasLiterals(byte[] data, int from) {
        int differences = 0;
        for (int place : literals) {
            differences |= data[from + place] ^ template[place];
        }
        return differences == 0;
    }

    private int readYear(byte[] data, int at) {
        int first = Digits.readPair(data, at);
        if (!shortYear) {
            return 100 * first + Digits.readPair(data, at + 2);
        }
        // The century starts on today's day and hour, so the years around that are left to SimpleDateFormat.
        int years = Math.floorMod(first - centuryStart, 100);
        return first < 0 || years < 2 || years > 98 ? -1 : centuryStart + years;
    }

    /** Negative if there is no such time. */
    private int readTime(byte[] data, int from) {
        int hour = readPair(data, from, DateLayout.HOUR);
        int minute = readPair(data, from, DateLayout.MINUTE);
        int second = readPair(data, from, DateLayout.SECOND);
        int milli = layout.width(DateLayout.FRACTION) == 3
                ? Digits.read(data, from + layout.place(DateLayout.FRACTION), 3)
                : 0;
        boolean exists = (hour | 23 - hour | minute | 59 - minute | second | 59 - second | milli) >= 0;
        return exists ? ((hour * 60 + minute) * 60 + second) * 1000 + milli : -1;
    }

    private int readPair(byte[] data, int from, int part) {
        int place = layout.place(part);
        return place < 0 ? 0 : Digits.readPair(data, from + place);
    }

    private long minusOffset(long local, byte[] data, int from, int to) {
        boolean iso = layout.offset() == DateLayout.Offset.ISO;
        if (iso && to - from == 1 && data[from] == 'Z') {
            return local;
        }
        if (to - from != (iso ? 6 : 5) || iso && data[from + 3] != ':' || data[from] != '+' && data[from] != '-') {
            return UNSURE;
        }
        int hours = Digits.readPair(data, from + 1);
        int minutes = Digits.readPair(data, to - 2);
        if ((hours | LARGEST_OFFSET_HOURS - hours | minutes | 59 - minutes) < 0) {
            return UNSURE;
        }
        int offset = (hours * 60 + minutes) * 60_000;
        return data[from] == '+' ? local - offset : local + offset;
    }
}
