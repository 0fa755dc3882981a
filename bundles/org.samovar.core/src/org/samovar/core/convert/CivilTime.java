package org.samovar.core.convert;

import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.TimeZone;

/**
 * Calendar arithmetic in one zone, with the results of {@link GregorianCalendar} and none of its allocation. Threads may
 * share it. An instant is in milliseconds since 1970; a local time is the same count on the zone's wall clock.
 */
public final class CivilTime {
    public static final long MILLIS_PER_DAY = 86_400_000L;

    /** The years that the static methods serve. Earlier ones are Julian, wholly or in part. */
    public static final int FIRST_YEAR = 1583;

    public static final int LAST_YEAR = 9999;

    private static final long FIRST_LOCAL = epochDay(FIRST_YEAR, 1, 1) * MILLIS_PER_DAY;
    private static final long END_LOCAL = epochDay(LAST_YEAR + 1, 1, 1) * MILLIS_PER_DAY;
    private static final int DAYS_BEFORE_1970 = 719_468;

    // Offsets are remembered for spans of about twelve days, from 1865 to 2144.
    private static final int SPAN_BITS = 30;
    private static final int SPANS = 8192;
    private static final int SPANS_BEFORE_1970 = 3072;
    private static final int UNSTEADY = Integer.MAX_VALUE;

    private final TimeZone zone;

    /** Holds each offset with its highest bit flipped, so that 0 means unknown. Racing threads write the same. */
    private final int[] spans = new int[SPANS];

    public CivilTime(TimeZone zone) {
        this.zone = (TimeZone) zone.clone();
    }

    public int year(long instant) {
        long local = toLocal(instant);
        return covers(local)
                ? yearOf(dateOf(dayOf(local)))
                : newCalendar(instant).get(Calendar.YEAR);
    }

    /** From 1. */
    public int month(long instant) {
        long local = toLocal(instant);
        return covers(local)
                ? monthOf(dateOf(dayOf(local)))
                : newCalendar(instant).get(Calendar.MONTH) + 1;
    }

    public int dayOfMonth(long instant) {
        long local = toLocal(instant);
        return covers(local)
                ? dayOfMonthOf(dateOf(dayOf(local)))
                : newCalendar(instant).get(Calendar.DAY_OF_MONTH);
    }

    /** From 1. */
    public int dayOfYear(long instant) {
        long local = toLocal(instant);
        if (!covers(local)) {
            return newCalendar(instant).get(Calendar.DAY_OF_YEAR);
        }
        int day = dayOf(local);
        return day - epochDay(yearOf(dateOf(day)), 1, 1) + 1;
    }

    /** From 1 for Sunday to 7 for Saturday, as {@link Calendar} counts. */
    public int dayOfWeek(long instant) {
        return Math.floorMod(Math.floorDiv(toLocal(instant), MILLIS_PER_DAY) + 4, 7) + 1;
    }

    /** The time on the wall clock, in milliseconds since midnight. */
    public int millisOfDay(long instant) {
        return (int) Math.floorMod(toLocal(instant), MILLIS_PER_DAY);
    }

    public long toLocal(long instant) {
        int offset = steadyOffset(instant);
        return instant + (offset == UNSTEADY ? zone.getOffset(instant) : offset);
    }

    /** As a lenient calendar: a repeated time is its later instant, and a skipped time is moved on by the gap. */
    public long toInstant(long local) {
        int offset = steadyOffset(local);
        if (offset != UNSTEADY) {
            return local - offset;
        }
        int later = zone.getOffset(local + MILLIS_PER_DAY);
        return local - (zone.getOffset(local - later) == later ? later : zone.getOffset(local - MILLIS_PER_DAY));
    }

    /** A calendar in this zone, for what the arithmetic here does not cover. */
    public GregorianCalendar newCalendar(long instant) {
        GregorianCalendar calendar = new GregorianCalendar(zone);
        calendar.setTimeInMillis(instant);
        return calendar;
    }

    /** Whether a local time lies between {@link #FIRST_YEAR} and {@link #LAST_YEAR}. */
    public static boolean covers(long local) {
        return local >= FIRST_LOCAL && local < END_LOCAL;
    }

    /** The days since 1970 of a local time that is covered. */
    public static int dayOf(long local) {
        return (int) ((local - FIRST_LOCAL) / MILLIS_PER_DAY + FIRST_LOCAL / MILLIS_PER_DAY);
    }

    /** The days since 1970. Months and days count from 1. */
    public static int epochDay(int year, int month, int day) {
        // Years start in March here, which puts the leap day last.
        int early = (month - 3) >> 31;
        int marchYear = year + early;
        int marchMonth = month - 3 + (early & 12);
        int century = marchYear / 100;
        int daysBeforeYear = 365 * marchYear + (marchYear >> 2) - century + (century >> 2);
        return daysBeforeYear + (153 * marchMonth + 2) / 5 + day - 1 - DAYS_BEFORE_1970;
    }

    /** A date packed for {@link #yearOf}, {@link #monthOf} and {@link #dayOfMonthOf}, by Neri and Schneider's method. */
    public static int dateOf(int epochDay) {
        int quarterDays = 4 * (epochDay + DAYS_BEFORE_1970) + 3;
        int century = quarterDays / 146_097;
        int inCentury = (quarterDays - century * 146_097) | 3;
        int yearInCentury = inCentury / 1461;
        int dayInYear = (inCentury - yearInCentury * 1461) >> 2;
        int scaled = 2141 * dayInYear + 197_913;
        int early = (305 - dayInYear) >> 31;
        int year = 100 * century + yearInCentury - early;
        return year << 9 | ((scaled >> 16) - (early & 12)) << 5 | (scaled & 0xFFFF) / 2141 + 1;
    }

    public static int yearOf(int date) {
        return date >> 9;
    }

    public static int monthOf(int date) {
        return date >> 5 & 15;
    }

    public static int dayOfMonthOf(int date) {
        return date & 31;
    }

    public static int lengthOfMonth(int year, int month) {
        if (month == 2) {
            return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
        }
        return 30 + ((month + (month >> 3)) & 1);
    }

    TimeZone zone() {
        return zone;
    }

    /** Like {@link #toInstant}, but {@link Shortcut#UNSURE} for a time that the clocks skipped. */
    long toExistingInstant(long local) {
        int offset = steadyOffset(local);
        if (offset != UNSTEADY) {
            return local - offset;
        }
        long instant = toInstant(local);
        return toLocal(instant) == local ? instant : Shortcut.UNSURE;
    }

    /** The offset, if it holds for more than a day on both sides of this time. */
    private int steadyOffset(long time) {
        long span = (time >> SPAN_BITS) + SPANS_BEFORE_1970;
        if (span < 0 || span >= SPANS) {
            return UNSTEADY;
        }
        int known = spans[(int) span];
        return (known == 0 ? survey((int) span) : known) ^ Integer.MIN_VALUE;
    }

    private int survey(int span) {
        long start = (long) (span - SPANS_BEFORE_1970) << SPAN_BITS;
        long end = start + (1L << SPAN_BITS) + 2 * MILLIS_PER_DAY;
        int offset = zone.getOffset(start - MILLIS_PER_DAY);
        for (long time = start; time < end && offset != UNSTEADY; time += MILLIS_PER_DAY) {
            offset = zone.getOffset(time) == offset ? offset : UNSTEADY;
        }
        spans[span] = offset ^ Integer.MIN_VALUE;
        return offset ^ Integer.MIN_VALUE;
    }
}
