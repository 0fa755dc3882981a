package org.samovar.flow.system;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.WeekFields;
import java.util.Date;
import java.util.List;
import java.util.Locale;

/** The first and last moments of the days, weeks, months, quarters and years around now. */
final class Periods {
    private Periods() {}

    /** The fact is spelled as in {@code last week end us} or {@code yesterday start}. */
    static Date edge(String fact, ZonedDateTime now, Locale locale) {
        List<String> words = List.of(fact.split(" "));
        int offset = switch (words.get(0)) {
            case "yesterday", "last", "prev" -> -1;
            case "tomorrow", "next" -> 1;
            default -> 0;
        };
        boolean isEnd = words.contains("end");
        boolean isOpen = words.contains("open");
        DayOfWeek weekStart = words.contains("us") || isOpen
                ? DayOfWeek.SUNDAY
                : WeekFields.of(locale).getFirstDayOfWeek();
        LocalDate start = start(words.get(1), now.toLocalDate(), offset + (isEnd ? 1 : 0), weekStart);
        // The working week ends on Friday.
        long millis = start.minusDays(isOpen ? 1 : 0)
                .atStartOfDay(now.getZone())
                .toInstant()
                .toEpochMilli();
        return new Date(isEnd ? millis - 1 : millis);
    }

    private static LocalDate start(String unit, LocalDate today, int offset, DayOfWeek weekStart) {
        return switch (unit) {
            case "week" ->
                today.with(TemporalAdjusters.previousOrSame(weekStart)).plusWeeks(offset);
            case "month" -> today.withDayOfMonth(1).plusMonths(offset);
            case "quarter" -> today.with(IsoFields.DAY_OF_QUARTER, 1).plusMonths(3L * offset);
            case "year" -> today.withDayOfYear(1).plusYears(offset);
            default -> today.plusDays(offset);
        };
    }
}
