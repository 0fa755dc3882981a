package org.samovar.core.convert;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import org.samovar.core.SamovarException;

/** How dates are written: a mask, in a locale and a zone. */
final class DateStyle {
    private final String mask;
    private final Locale locale;
    private final CivilTime time;
    private final boolean lenient;
    private volatile SimpleDateFormat prototype;

    DateStyle(String mask, Locale locale, CivilTime time, boolean lenient) {
        this.mask = mask;
        this.locale = locale;
        this.time = time;
        this.lenient = lenient;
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
        Date date = format.parse(text, new ParsePosition(0));
        // Reading a zone's name makes it the formatter's zone, which must not reach the next value.
        format.setTimeZone(time.zone());
        if (date == null) {
            throw notADate();
        }
        return date;
    }

    ValueRule.BadValue notADate() {
        return new ValueRule.BadValue("expected a date with the mask '" + mask + "'"
                + (lenient
                        ? "."
                        : " that exists in the time zone " + time.zone().getID() + "."));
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
