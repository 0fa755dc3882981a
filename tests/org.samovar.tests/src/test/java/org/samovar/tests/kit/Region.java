package org.samovar.tests.kit;

import java.util.Locale;
import java.util.TimeZone;

/** A default locale and time zone of the JVM. */
public record Region(Locale locale, TimeZone zone) {
    public static Region fixed() {
        return new Region(Locale.US, TimeZone.getTimeZone("UTC"));
    }

    /** Makes this the default, and returns the one that was. */
    public Region enter() {
        Region before = new Region(Locale.getDefault(), TimeZone.getDefault());
        Locale.setDefault(locale);
        TimeZone.setDefault(zone);
        return before;
    }
}
