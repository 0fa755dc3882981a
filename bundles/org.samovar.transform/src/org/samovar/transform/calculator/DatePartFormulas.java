package org.samovar.transform.calculator;

import static org.samovar.transform.calculator.Call.A;

import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.function.LongUnaryOperator;
import org.samovar.core.convert.CivilTime;
import org.samovar.core.value.ValueType;

/** Formulas that take a number from date A. */
final class DatePartFormulas {
    private static final String HOUR_IN_RUN_ZONE = "KETTLE_COMPATIBILITY_CALCULATION_TIMEZONE_DECOMPOSITION";

    private DatePartFormulas() {}

    static Term bind(Formula formula, Call call) {
        CivilTime time = call.conversions().timeIn("");
        LongUnaryOperator part = switch (formula) {
            case YEAR_OF_DATE -> time::year;
            case QUARTER_OF_DATE -> date -> (time.month(date) + 2) / 3;
            case MONTH_OF_DATE -> time::month;
            case DAY_OF_YEAR -> time::dayOfYear;
            case DAY_OF_MONTH -> time::dayOfMonth;
            case DAY_OF_WEEK -> time::dayOfWeek;
            case WEEK_OF_YEAR -> Weeks.of(call.conversions().locale(), time)::week;
            case WEEK_OF_YEAR_ISO8601 -> Weeks.iso(time)::week;
            case YEAR_OF_DATE_ISO8601 -> Weeks.iso(time)::year;
            case HOUR_OF_DAY -> hour(call);
            case MINUTE_OF_HOUR -> date -> time.millisOfDay(date) / 60_000 % 60;
            case SECOND_OF_MINUTE -> date -> time.millisOfDay(date) / 1000 % 60;
            default -> throw formula.misfiled();
        };
        return call.loops().mapLongs(ValueType.INTEGER, part, call.operand(A, ValueType.DATE));
    }

    /** In Kettle the hour alone goes by the field's own time zone. */
    private static LongUnaryOperator hour(Call call) {
        boolean inRunZone = Boolean.parseBoolean(call.variable(HOUR_IN_RUN_ZONE));
        CivilTime time = call.conversions()
                .timeIn(inRunZone ? "" : call.field(A).format().dates().zone());
        return date -> time.millisOfDay(date) / 3_600_000;
    }

    /** The first week of a year has at least {@code minimalDays} in that year. */
    private record Weeks(int firstDay, int minimalDays, CivilTime time) {
        static Weeks of(Locale locale, CivilTime time) {
            Calendar calendar = new GregorianCalendar(locale);
            return new Weeks(calendar.getFirstDayOfWeek(), calendar.getMinimalDaysInFirstWeek(), time);
        }

        static Weeks iso(CivilTime time) {
            return new Weeks(Calendar.MONDAY, 4, time);
        }

        long week(long date) {
            if (!CivilTime.covers(time.toLocal(date))) {
                return calendar(date).get(Calendar.WEEK_OF_YEAR);
            }
            return (decidingDay(date) - CivilTime.epochDay((int) year(date), 1, 1)) / 7 + 1;
        }

        long year(long date) {
            return CivilTime.covers(time.toLocal(date))
                    ? CivilTime.yearOf(CivilTime.dateOf(decidingDay(date)))
                    : calendar(date).getWeekYear();
        }

        /** The day whose year is that of its whole week: Thursday for ISO 8601. */
        private int decidingDay(long date) {
            int start = CivilTime.dayOf(time.toLocal(date)) - Math.floorMod(time.dayOfWeek(date) - firstDay, 7);
            return start + 7 - minimalDays;
        }

        private Calendar calendar(long date) {
            Calendar calendar = time.newCalendar(date);
            calendar.setFirstDayOfWeek(firstDay);
            calendar.setMinimalDaysInFirstWeek(minimalDays);
            return calendar;
        }
    }
}
