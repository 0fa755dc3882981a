package org.samovar.core.convert;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import org.samovar.core.SamovarException;

/** How dates are written: a mask, in a locale and a zone. */
final class DateStyle {
    private static final long YEAR_1000 = -30_609_705_600_000L;

    private final String mask;
    private final boolean printsHyphens;
    private final Locale locale;
    private final CivilTime time;
    private final boolean lenient;
    private volatile SimpleDateFormat prototype;

    DateStyle(String mask, Locale locale, CivilTime time, boolean lenient) {
        this.mask = mask;
        this.locale = locale;
        this.time = time;
        this.lenient = lenient;
        printsHyphens = mask.contains("-")
                || mask.contains("z")
                || mask.contains("Z")
                || mask.contains("X")
                || mask.contains("E");
    }

    String mask() {
        return mask;
    }

    Locale locale() {
        return locale;
    }

    CivilTime time() {
        return time;
    }

    boolean lenient() {
        return lenient;
    }

    /** A formatter for one thread. */
    SimpleDateFormat newFormat() {
        if (prototype == null) {
            prototype = build();
        }
        return (SimpleDateFormat) prototype.clone();
    }

    /** Text after the date is ignored, as in Kettle. */
    ValueRule newParser() {
        SimpleDateFormat format = newFormat();
        return text -> parse(format, (String) text);
    }

    Date parse(SimpleDateFormat format, String text) throws ValueRule.BadValue {
        ParsePosition position = new ParsePosition(0);
        Date date = format.parse(text, position);
        // Reading a zone's name makes it the formatter's zone, which must not reach the next value.
        format.setTimeZone(time.zone());
        if (date == null) {
            throw notADate();
        }
        requireFullYear(format, text, date);
        if (position.getIndex() < text.length()) {
            requireHalfOfDay(text.substring(position.getIndex()), date);
        }
        // A lenient yyyyMMdd would read the hyphens of 2024-11-13 as minus signs.
        if (lenient && !printsHyphens && text.lastIndexOf('-', position.getIndex() - 1) >= 0) {
            throw notADate();
        }
        return date;
    }

    /** SimpleDateFormat reads 01/02/24 under yyyy as a day in the first century. */
    private void requireFullYear(SimpleDateFormat format, String text, Date date) throws ValueRule.BadValue {
        if (date.getTime() >= YEAR_1000
                || !letters().contains("yyy")
                || letters().contains("G")) {
            return;
        }
        Calendar calendar = format.getCalendar();
        calendar.setTime(date);
        if (!text.contains(String.format(Locale.ROOT, "%04d", calendar.get(Calendar.YEAR))) && !text.contains("0000")) {
            throw new ValueRule.BadValue("expected a date with the mask '" + mask
                    + "', whose year has four digits. A year of two digits needs yy.");
        }
    }

    /** An AM or PM that the mask leaves unread must not contradict the hour. */
    private void requireHalfOfDay(String rest, Date date) throws ValueRule.BadValue {
        boolean afternoon = rest.regionMatches(true, rest.length() - 2, "PM", 0, 2);
        boolean marked = afternoon || rest.regionMatches(true, rest.length() - 2, "AM", 0, 2);
        if (marked
                && rest.matches("[\\d:.,\\s\\h]*..")
                && letters().matches(".*[HhKk].*")
                && afternoon != time.millisOfDay(date.getTime()) >= CivilTime.MILLIS_PER_DAY / 2) {
            throw new ValueRule.BadValue(
                    "the mask '" + mask + "' does not read AM or PM. Write the time as in hh:mm a.");
        }
    }

    ValueRule.BadValue notADate() {
        return new ValueRule.BadValue("expected a date with the mask '" + mask + "'"
                + (lenient
                        ? "."
                        : " that exists in the time zone " + time.zone().getID() + "."));
    }

    /** The mask without its literal text. */
    private String letters() {
        return mask.replaceAll("'[^']*'|[^a-zA-Z]", " ");
    }

    private SimpleDateFormat build() {
        try {
            SimpleDateFormat format = new SimpleDateFormat(mask, locale);
            format.setTimeZone(time.zone());
            format.setLenient(lenient);
            return format;
        } catch (IllegalArgumentException e) {
            throw new SamovarException(
                    "'" + mask + "' is not a date mask such as yyyy-MM-dd'T'HH:mm:ss. Letters that stand for"
                            + " themselves go in single quotes (" + e.getMessage() + ").",
                    e);
        }
    }
}
