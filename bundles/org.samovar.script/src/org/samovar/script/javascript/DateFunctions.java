package org.samovar.script.javascript;

import static org.samovar.script.javascript.Call.ifNull;
import static org.samovar.script.javascript.Call.strict;

import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.time.DateUtils;
import org.samovar.script.Functions;
import org.samovar.script.kettle.TypedValue;

/** The functions of the {@link Library} for dates. As in JavaScript, months count from 0. */
final class DateFunctions {
    private static final Map<String, Integer> UNITS = Map.of(
            "y",
            Calendar.YEAR,
            "m",
            Calendar.MONTH,
            "w",
            Calendar.WEEK_OF_YEAR,
            "d",
            Calendar.DATE,
            "hh",
            Calendar.HOUR,
            "mi",
            Calendar.MINUTE,
            "ss",
            Calendar.SECOND);
    private static final Map<String, Integer> DAY_NUMBERS =
            Map.of("m", Calendar.DAY_OF_MONTH, "w", Calendar.DAY_OF_WEEK, "wm", Calendar.DAY_OF_WEEK_IN_MONTH);
    private static final Map<String, Long> MILLIS = Map.of(
            "w",
            7 * DateUtils.MILLIS_PER_DAY,
            "hh",
            DateUtils.MILLIS_PER_HOUR,
            "mi",
            DateUtils.MILLIS_PER_MINUTE,
            "ss",
            DateUtils.MILLIS_PER_SECOND);
    private static final List<Integer> LEVELS = List.of(
            Calendar.SECOND, Calendar.MINUTE, Calendar.HOUR_OF_DAY, Calendar.DATE, Calendar.MONTH, Calendar.YEAR);

    private DateFunctions() {}

    static void addTo(Functions<Call> library) {
        library.define(
                "date2str(date, mask?, language?, zone?)",
                strict(call -> call.script().formats().text(call.date(0), format(call))));
        library.define(
                "str2date(text, mask?, language?, zone?)",
                strict(call -> TextFunctions.parse(format(call), call.text(0))));
        library.define(
                "isDate(value)",
                strict(call -> JsValues.plain(call.arguments()[0]) instanceof Date
                        || JsValues.plain(call.arguments()[0]) instanceof TypedValue typed && typed.isDate()));
        library.define(
                "year(date)", ifNull(1, Double.NaN, call -> call.calendar(0).get(Calendar.YEAR)));
        library.define(
                "quarter(date)", ifNull(1, Double.NaN, call -> call.calendar(0).get(Calendar.MONTH) / 3 + 1));
        library.define(
                "month(date)", ifNull(1, Double.NaN, call -> call.calendar(0).get(Calendar.MONTH)));
        library.define(
                "week(date)", ifNull(1, Double.NaN, call -> call.calendar(0).get(Calendar.WEEK_OF_YEAR)));
        library.define(
                "getDayNumber(date, unit)",
                ifNull(
                        1,
                        Double.NaN,
                        call -> call.calendar(0).get(DAY_NUMBERS.getOrDefault(call.unit(1), Calendar.DAY_OF_YEAR))));
        library.define("isWorkingDay(date)", strict(call -> isWorkingDay(call.calendar(0))));
        library.define("getNextWorkingDay(date)", strict(call -> addWorkingDays(call.calendar(0), 1)));
        library.define(
                "truncDate(date, level)", strict(call -> DateUtils.truncate(call.date(0), LEVELS.get(call.whole(1)))));
        library.define("dateDiff(from, to, unit)", ifNull(3, Double.NaN, call ->
                (double) difference(call.calendar(0), call.calendar(1), call.unit(2))));
        library.define("dateAdd(date, unit, count)", strict(call -> {
            Calendar date = call.calendar(0);
            if (call.unit(1).equals("wd")) {
                return addWorkingDays(date, (int) call.number(2));
            }
            if (UNITS.containsKey(call.unit(1))) {
                date.add(UNITS.get(call.unit(1)), (int) call.number(2));
            }
            return date.getTime();
        }));
        library.define("getFiscalDate(date, firstDay)", strict(call -> {
            int year = call.calendar(0).get(Calendar.YEAR);
            Date start =
                    (Date) TextFunctions.parse(call.script().formats().date("dd.MM.yyyy", "", ""), call.text(1) + year);
            return DateUtils.addDays(new GregorianCalendar(year + 1, Calendar.JANUARY, 1).getTime(), (int)
                    ((call.date(0).getTime() - start.getTime()) / DateUtils.MILLIS_PER_DAY));
        }));
    }

    private static SimpleDateFormat format(Call call) {
        return call.script().formats().date(call.text(1), call.text(2), call.text(3));
    }

    private static boolean isWorkingDay(Calendar date) {
        return date.get(Calendar.DAY_OF_WEEK) != Calendar.SATURDAY && date.get(Calendar.DAY_OF_WEEK) != Calendar.SUNDAY;
    }

    private static Date addWorkingDays(Calendar date, int count) {
        for (int left = count; left > 0; left -= isWorkingDay(date) ? 1 : 0) {
            date.add(Calendar.DATE, 1);
        }
        return date.getTime();
    }

    /** Years and months are told apart by their numbers. The other units are whole ones, by the wall clock. */
    private static long difference(Calendar from, Calendar to, String unit) {
        long years = to.get(Calendar.YEAR) - from.get(Calendar.YEAR);
        long millis = wallClock(to) - wallClock(from);
        if (unit.equals("wd")) {
            long count = 0;
            for (int sign = Long.signum(millis);
                    sign * (wallClock(to) - wallClock(from)) > 0;
                    to.add(Calendar.DATE, -sign)) {
                count += isWorkingDay(to) ? 1 : 0;
            }
            return count;
        }
        return unit.equals("y")
                ? years
                : unit.equals("m")
                        ? 12 * years + to.get(Calendar.MONTH) - from.get(Calendar.MONTH)
                        : millis / MILLIS.getOrDefault(unit, DateUtils.MILLIS_PER_DAY);
    }

    private static long wallClock(Calendar date) {
        return date.getTimeInMillis() + date.getTimeZone().getOffset(date.getTimeInMillis());
    }
}
