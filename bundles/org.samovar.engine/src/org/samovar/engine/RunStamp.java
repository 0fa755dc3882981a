package org.samovar.engine;

import java.util.Calendar;
import java.util.GregorianCalendar;

/** A run's number in its log table, and the span of time that it covers, in milliseconds since 1970. */
public record RunStamp(long batchId, long rangeStart, long rangeEnd) {
    /** Without a log table, the span reaches from 1900 to the start of the run. */
    public static RunStamp unlogged(long startMillis) {
        return new RunStamp(0, new GregorianCalendar(1900, Calendar.JANUARY, 1).getTimeInMillis(), startMillis);
    }
}
