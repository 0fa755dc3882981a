package org.samovar.cli;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.TimeZone;

/** The local time as Kettle's log spells it. A formatter class would cost each run tens of milliseconds to load. */
final class Timestamps {
    private Timestamps() {}

    /** Such as {@code 2024/03/01 09:00:00}. */
    static String toSecond(long epochMillis) {
        long local = epochMillis + TimeZone.getDefault().getOffset(epochMillis);
        LocalDateTime time = LocalDateTime.ofEpochSecond(local / 1000, 0, ZoneOffset.UTC);
        return time.getYear() + "/" + two(time.getMonthValue()) + "/" + two(time.getDayOfMonth()) + " "
                + two(time.getHour()) + ":" + two(time.getMinute()) + ":" + two(time.getSecond());
    }

    /** Such as {@code 2024/03/01 09:00:00.050}. */
    static String toMillisecond(long epochMillis) {
        int millis = (int) (epochMillis % 1000);
        return toSecond(epochMillis) + "." + millis / 100 + two(millis % 100);
    }

    private static String two(int value) {
        return (value < 10 ? "0" : "") + value;
    }
}
