package org.samovar.engine.entry;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.samovar.core.SamovarException;
import org.samovar.engine.Result;
import org.samovar.engine.log.LogLevel;
import org.samovar.model.settings.Spelling;

/** Counts the files that an entry handles and fails on, and judges the entry by its success condition. */
public final class Tally {
    private final Condition condition;
    private final long limit;
    private final EntryRun run;
    private long successes;
    private long errors;

    /** When an entry is true. */
    public enum Condition {
        @Spelling("success_if_no_errors")
        NO_ERRORS,
        @Spelling("success_when_at_least")
        AT_LEAST_SO_MANY_FILES,
        @Spelling("success_if_errors_less")
        FEWER_ERRORS_THAN
    }

    /** Work on one item. */
    @FunctionalInterface
    public interface Attempt {
        void run() throws IOException, InterruptedException;
    }

    public Tally(Condition condition, long limit, EntryRun run) {
        this.condition = condition;
        this.limit = limit;
        this.run = run;
    }

    /** For an entry that tries every item, and is true if none fails. */
    public static Tally ofAll(EntryRun run) {
        return new Tally(null, 0, run);
    }

    /** A failure is logged and counted. Once the condition cannot hold, nothing more is tried. */
    public void attempt(Attempt attempt) throws InterruptedException {
        run.checkRunning();
        if (condition == Condition.NO_ERRORS && errors > 0
                || condition == Condition.FEWER_ERRORS_THAN && errors >= limit) {
            return;
        }
        try {
            attempt.run();
        } catch (IOException | SamovarException e) {
            run.log().write(LogLevel.ERROR, SamovarException.describe(e));
            errors++;
        }
    }

    public void countSuccess() {
        successes++;
    }

    public long successes() {
        return successes;
    }

    public Result judge(Result result, Result.Lines counted) {
        Map<Result.Lines, Long> lines = new HashMap<>(result.lines());
        lines.put(counted, successes);
        return judge(result.withLines(lines));
    }

    public Result judge(Result result) {
        if (condition == Condition.AT_LEAST_SO_MANY_FILES) {
            return result.with(successes >= limit, errors);
        }
        return result.with(condition == Condition.FEWER_ERRORS_THAN ? errors < limit : errors == 0, errors);
    }
}
