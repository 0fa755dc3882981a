package org.samovar.core.convert;

import java.text.SimpleDateFormat;

/** Date masks that come from Java. */
public final class DateMasks {
    private DateMasks() {}

    /** The locale's short date and time. Java puts a narrow no-break space before AM and PM, where Kettle has a plain one. */
    public static SimpleDateFormat shortFormat() {
        return new SimpleDateFormat(new SimpleDateFormat().toPattern().replace('\u202F', ' '));
    }
}
