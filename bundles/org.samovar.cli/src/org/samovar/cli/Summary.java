package org.samovar.cli;

import java.util.List;
import org.samovar.engine.StepCounters;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.log.LogLines;

/** The lines that end a run's log. Users' scripts read them, so they are spelled as Kettle spells them. */
record Summary(long startMillis, long stopMillis) {
    private static final long MINUTE = 60;
    private static final long HOUR = 60 * MINUTE;
    private static final long DAY = 24 * HOUR;

    /** The rows that a step has handled. */
    static long processed(StepCounters step) {
        return Math.max(step.read(), step.written());
    }

    void logTimes(Log log) {
        log.write(LogLevel.MINIMAL, "Finished!");
        log.write(
                LogLevel.MINIMAL,
                "Start=" + LogLines.toMillisecond(startMillis) + ", Stop=" + LogLines.toMillisecond(stopMillis));
        log.write(LogLevel.MINIMAL, "Processing ended after " + duration() + ".");
    }

    void logSteps(Log log, List<StepCounters> steps) {
        log.write(LogLevel.BASIC, " ");
        for (StepCounters step : steps) {
            String speed = seconds() == 0 ? "-" : Long.toString(processed(step) / seconds());
            log.write(
                    LogLevel.BASIC,
                    "Step " + step.step() + "." + step.copy() + " ended successfully, processed " + processed(step)
                            + " lines. ( " + speed + " lines/s)");
        }
    }

    private long seconds() {
        return (stopMillis - startMillis) / 1000;
    }

    private String duration() {
        long total = seconds();
        if (total <= MINUTE) {
            return total + " seconds";
        }
        String days = total > DAY ? total / DAY + " days, " : "";
        String hours = total > HOUR ? (total > DAY ? total % DAY : total) / HOUR + " hours, " : "";
        long minutes = (total > HOUR ? total % HOUR : total) / MINUTE;
        return days + hours + minutes + " minutes and " + total % MINUTE + " seconds (" + total + " seconds total)";
    }
}
