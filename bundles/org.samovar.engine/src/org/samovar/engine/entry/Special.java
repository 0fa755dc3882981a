package org.samovar.engine.entry;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import org.samovar.core.SamovarException;
import org.samovar.engine.Result;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.log.LogLines;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Entry(name = "Start", category = Entry.Category.GENERAL, summary = "Starts the job, at once or on a schedule.")
@Stored("DayOfMonth=dayOfMonth")
public record Special(
        @Initial("Y") @Shown(Shown.As.NEVER) boolean start,

        @Label("Only passes control on") @Shown(Shown.As.NEVER)
        boolean dummy,

        @Help("Run the job again each time that it ends, until it is stopped.")
        boolean repeat,

        @Xml("schedulerType") @Lenient @Help("When the job goes on from Start.")
        Schedule schedule,

        @Xml("intervalSeconds") @Lenient @AppliesIf("schedule=INTERVAL")
        int intervalSeconds,

        @Xml("intervalMinutes") @Initial("60") @Lenient @AppliesIf("schedule=INTERVAL")
        int intervalMinutes,

        @Initial("12") @Lenient @AppliesIf("schedule=DAILY|WEEKLY|MONTHLY")
        int hour,

        @Lenient @AppliesIf("schedule=DAILY|WEEKLY|MONTHLY") int minutes,

        @Xml("weekDay") @Initial("1") @Lenient @Label("Day of the week (0 is Sunday)") @AppliesIf("schedule=WEEKLY")
        int weekDay,

        @Xml("DayOfMonth") @Initial("1") @Lenient @AppliesIf("schedule=MONTHLY")
        int dayOfMonth)
        implements EntryLogic {
    /** A longer sleep would miss that the clock was set, or that the machine was suspended. */
    private static final long LONGEST_SLEEP = 60_000;

    /** When the job starts. */
    public enum Schedule {
        @Spelling("0")
        NONE,
        @Spelling("1")
        INTERVAL,
        @Spelling("2")
        DAILY,
        @Spelling("3")
        WEEKLY,
        @Spelling("4")
        MONTHLY
    }

    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        if (!start) {
            return previous;
        }
        if (schedule != Schedule.NONE) {
            long due = next(run.clock().now()).toInstant().toEpochMilli();
            run.log().write(LogLevel.BASIC, "Sleeping until " + LogLines.toMillisecond(due));
            for (long left = due - run.clock().millis();
                    left > 0;
                    left = due - run.clock().millis()) {
                run.clock().sleep(Math.min(left, LONGEST_SLEEP));
                run.checkRunning();
            }
        }
        return previous.withSuccess(true);
    }

    private ZonedDateTime next(ZonedDateTime now) {
        if (schedule == Schedule.INTERVAL) {
            return now.plusMinutes(intervalMinutes).plusSeconds(intervalSeconds);
        }
        if (hour < 0 || hour > 23 || minutes < 0 || minutes > 59) {
            throw new SamovarException("The schedule's time, " + hour + ":" + minutes + ", is not a time of day.");
        }
        for (LocalDate day = now.toLocalDate(); ; day = day.plusDays(1)) {
            ZonedDateTime due = day.atTime(hour, minutes).atZone(now.getZone());
            if (isDue(day) && due.isAfter(now)) {
                return due;
            }
        }
    }

    /** A month that is too short runs on its last day. */
    private boolean isDue(LocalDate day) {
        return switch (schedule) {
            case WEEKLY -> day.getDayOfWeek() == DayOfWeek.SUNDAY.plus(weekDay);
            case MONTHLY -> day.getDayOfMonth() == Math.clamp(dayOfMonth, 1, day.lengthOfMonth());
            default -> true;
        };
    }
}
