package org.samovar.script.formula;

import java.time.LocalDate;
import java.time.Period;
import java.time.YearMonth;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Date;
import java.util.Locale;
import java.util.Map;
import org.samovar.core.SamovarException;
import org.samovar.script.Functions;

/** The functions of formulas for dates. */
final class DateFormulas {
    private DateFormulas() {}

    static void addTo(Functions<Arguments> library) {
        Map.of(
                        "YEAR",
                        ChronoField.YEAR,
                        "MONTH",
                        ChronoField.MONTH_OF_YEAR,
                        "DAY",
                        ChronoField.DAY_OF_MONTH,
                        "HOUR",
                        ChronoField.HOUR_OF_DAY,
                        "MINUTE",
                        ChronoField.MINUTE_OF_HOUR,
                        "SECOND",
                        ChronoField.SECOND_OF_MINUTE)
                .forEach((name, part) ->
                        library.define(name + "(date)", call -> call.time(0).getLong(part)));
        library.define("NOW()", _ -> new Date());
        library.define("TODAY()", _ -> day(LocalDate.now()));
        library.define("YESTERDAY()", _ -> day(LocalDate.now().minusDays(1)));
        library.define(
                "DATE(year; month; day)",
                call -> day(LocalDate.of(call.whole(0), 1, 1)
                        .plusMonths(call.whole(1) - 1L)
                        .plusDays(call.whole(2) - 1L)));
        library.define(
                "TIME(hour; minute; second)",
                call -> Values.date(LocalDate.EPOCH
                        .atStartOfDay()
                        .plusHours(call.whole(0))
                        .plusMinutes(call.whole(1))
                        .plusSeconds(call.whole(2))));
        library.define("DATEVALUE(text)", call -> day(call.time(0).toLocalDate()));
        library.define("DATETIMEVALUE(text)", call -> Values.date(call.time(0)));
        library.define(
                "EDATE(date; months)", call -> day(call.time(0).toLocalDate().plusMonths(call.whole(1))));
        library.define(
                "EOMONTH(date; months)",
                call -> day(
                        YearMonth.from(call.time(0)).plusMonths(call.whole(1)).atEndOfMonth()));
        library.define(
                "MONTHEND(date)", call -> day(YearMonth.from(call.time(0)).atEndOfMonth()));
        library.define(
                "DAYS(from; to)",
                call -> ChronoUnit.DAYS.between(
                        call.time(0).toLocalDate(), call.time(1).toLocalDate()));
        library.define("WEEKDAY(date; kind?)", call -> {
            long fromMonday = call.time(0).getDayOfWeek().getValue();
            return call.whole(1, 1) == 1 ? fromMonday % 7 + 1 : call.whole(1) == 2 ? fromMonday : fromMonday - 1;
        });
        library.define(
                "DATEDIF(from; to; unit)",
                call -> difference(call.time(0).toLocalDate(), call.time(1).toLocalDate(), call.text(2)));
    }

    private static Date day(LocalDate date) {
        return Values.date(date.atStartOfDay());
    }

    private static long difference(LocalDate from, LocalDate to, String unit) {
        Period period = Period.between(from, to);
        return switch (unit.toLowerCase(Locale.ROOT)) {
            case "y" -> period.getYears();
            case "m" -> period.toTotalMonths();
            case "d" -> ChronoUnit.DAYS.between(from, to);
            case "ym" -> period.getMonths();
            case "md" -> period.getDays();
            case "yd" -> ChronoUnit.DAYS.between(from.plusYears(period.getYears()), to);
            default -> throw new SamovarException("'" + unit + "' is none of the units y, m, d, ym, md and yd.");
        };
    }
}
