package org.samovar.engine.log;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.TimeZone;
import org.samovar.engine.Engine;

/** The log as Kettle spells it. A formatter class would cost each run tens of milliseconds to load. */
public final class LogLines {
    private static final String ERROR_MARKER = "ERROR (version " + Engine.VERSION + ") : ";

    private LogLines() {}

    /** One message, with the time and the subject before each of its lines. */
    public static String of(long epochMillis, LogLevel level, String subject, String message) {
        String start = toSecond(epochMillis) + " - " + subject + " - ";
        String marker = level == LogLevel.ERROR ? ERROR_MARKER : "";
        StringBuilder lines = new StringBuilder();
        for (String line : message.split("\n")) {
            lines.append(start).append(marker).append(line).append(System.lineSeparator());
            marker = "";
        }
        return lines.toString();
    }

    /** The local time, such as {@code 2024/03/01 09:00:00.050}. */
    public static String toMillisecond(long epochMillis) {
        int millis = (int) (epochMillis % 1000);
        return toSecond(epochMillis) + "." + millis / 100 + two(millis % 100);
    }

    private static String toSecond(long epochMillis) {
        long local = epochMillis + TimeZone.getDefault().getOffset(epochMillis);
        LocalDateTime time = LocalDateTime.ofEpochSecond(local / 1000, 0, ZoneOffset.UTC);
        return time.getYear() + "/" + two(time.getMonthValue()) + "/" + two(time.getDayOfMonth()) + " "
                + two(time.getHour()) + ":" + two(time.getMinute()) + ":" + two(time.getSecond());
    }

    private static String two(int value) {
        return (value < 10 ? "0" : "") + value;
    }
}
