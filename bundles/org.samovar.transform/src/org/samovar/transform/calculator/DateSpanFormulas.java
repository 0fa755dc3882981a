package org.samovar.transform.calculator;

import static org.samovar.core.convert.CivilTime.MILLIS_PER_DAY;
import static org.samovar.transform.calculator.Call.A;
import static org.samovar.transform.calculator.Call.B;
import static org.samovar.transform.calculator.Call.C;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.IntToLongFunction;
import java.util.function.LongBinaryOperator;
import org.samovar.core.convert.CivilTime;
import org.samovar.core.value.ValueType;

/** Formulas that move date A, or measure its distance from date B on the wall clock. */
final class DateSpanFormulas {
    private static final long SECOND = 1000;
    private static final long MINUTE = 60 * SECOND;
    private static final long HOUR = 60 * MINUTE;

    private final Call call;
    private final CivilTime time;

    private DateSpanFormulas(Call call) {
        this.call = call;
        time = call.conversions().timeIn("");
    }

    static Term bind(Formula formula, Call call) {
        return new DateSpanFormulas(call).bind(formula);
    }

    private Term bind(Formula formula) {
        return switch (formula) {
            case ADD_MONTHS -> move(this::plusMonths);
            case ADD_DAYS -> move(this::plusDays);
            case ADD_HOURS -> move((date, count) -> plus(date, count, HOUR));
            case ADD_MINUTES -> move((date, count) -> plus(date, count, MINUTE));
            case ADD_SECONDS -> move((date, count) -> plus(date, count, SECOND));
            case ADD_TIME_TO_DATE -> plusTime();
            case REMOVE_TIME_FROM_DATE -> call.loops().mapLongs(ValueType.DATE, this::midnight, date(A));
            case DATE_DIFF -> measure((a, b) -> between(a, b) / MILLIS_PER_DAY);
            case DATE_WORKING_DIFF -> measure((a, b) -> a < b ? -workingDays(a, b) : workingDays(b, a));
            case DATE_DIFF_HR -> measure((a, b) -> between(a, b) / HOUR);
            case DATE_DIFF_MN -> measure((a, b) -> between(a, b) / MINUTE);
            case DATE_DIFF_SEC -> measure((a, b) -> between(a, b) / SECOND);
            case DATE_DIFF_MSEC -> measure(this::between);
            default -> throw formula.misfiled();
        };
    }

    private Term date(int operand) {
        return call.operand(operand, ValueType.DATE);
    }

    private Term move(LongBinaryOperator operation) {
        return call.loops().combineLongs(ValueType.DATE, operation, date(A), call.operand(B, ValueType.INTEGER));
    }

    private Term measure(LongBinaryOperator operation) {
        return call.loops().combineLongs(ValueType.INTEGER, operation, date(A), date(B));
    }

    private static long plus(long date, long count, long unit) {
        return Math.addExact(date, Math.multiplyExact(count, unit));
    }

    /** Keeps the time on the wall clock, unless a change of the clocks would then give another day. */
    private long plusDays(long date, long days) {
        long wanted = plus(time.toLocal(date), days, MILLIS_PER_DAY);
        long sameOffset = plus(date, days, MILLIS_PER_DAY);
        long adjusted = sameOffset + wanted - time.toLocal(sameOffset);
        boolean sameDay =
                Math.floorDiv(time.toLocal(adjusted), MILLIS_PER_DAY) == Math.floorDiv(wanted, MILLIS_PER_DAY);
        return sameDay ? adjusted : sameOffset;
    }

    /** A day that the new month lacks becomes its last. */
    private long plusMonths(long date, long months) {
        int count = Math.toIntExact(months);
        long monthsSinceZero = 12L * time.year(date) + time.month(date) - 1 + count;
        int year = (int) Math.floorDiv(monthsSinceZero, 12);
        if (!CivilTime.covers(time.toLocal(date)) || year < CivilTime.FIRST_YEAR || year > CivilTime.LAST_YEAR) {
            Calendar calendar = time.newCalendar(date);
            calendar.add(Calendar.MONTH, count);
            return calendar.getTimeInMillis();
        }
        int month = Math.floorMod(monthsSinceZero, 12) + 1;
        int day = Math.min(time.dayOfMonth(date), CivilTime.lengthOfMonth(year, month));
        return time.toInstant(CivilTime.epochDay(year, month, day) * MILLIS_PER_DAY + time.millisOfDay(date));
    }

    private long midnight(long date) {
        return time.toInstant(time.toLocal(date) - time.millisOfDay(date));
    }

    private long between(long a, long b) {
        return Math.subtractExact(time.toLocal(a), time.toLocal(b));
    }

    /** Mondays to Fridays among the first date and each whole day after it up to the second, both included. */
    private long workingDays(long from, long to) {
        long days = between(to, from) / MILLIS_PER_DAY + 1;
        int sinceMonday = (time.dayOfWeek(from) + 5) % 7;
        long end = sinceMonday + days;
        return end / 7 * 5 + Math.min(end % 7, 5) - Math.min(sinceMonday, 5);
    }

    /** Without a time the date stays as it is. */
    private Term plusTime() {
        Term blank = Term.constant(ValueType.STRING, "");
        Term text = call.operand(B, ValueType.STRING).orElse(blank);
        Term mask = call.has(C) ? call.operand(C, ValueType.STRING).orElse(blank) : blank;
        Loops.Kernel<IntToLongFunction> kernel = in -> {
            Map<String, SimpleDateFormat> formats = new HashMap<>();
            return row -> in.bytes(1).length(row) == 0
                    ? in.longs(0)[row]
                    : in.longs(0)[row]
                            + millis(in.string(1, row), formats.computeIfAbsent(in.string(2, row), this::timeFormat));
        };
        return call.loops().longs(ValueType.DATE, kernel, date(A), text, mask);
    }

    private SimpleDateFormat timeFormat(String mask) {
        SimpleDateFormat format = new SimpleDateFormat(
                mask.isEmpty() ? "HH:mm:ss" : mask, call.conversions().locale());
        format.setTimeZone(TimeZone.getTimeZone("UTC"));
        format.setLenient(false);
        return format;
    }

    private static long millis(String text, SimpleDateFormat format) {
        Date parsed = format.parse(text, new ParsePosition(0));
        if (parsed == null) {
            throw new IllegalArgumentException("expected a time in the format " + format.toPattern());
        }
        return Math.toIntExact(parsed.getTime());
    }
}
