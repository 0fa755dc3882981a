package org.samovar.database.job;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Wait for SQL",
        category = Entry.Category.DATABASE,
        summary = "Waits until the number of rows of a table or query meets a limit.")
public record WaitForSql(
        @Xml(".") @Label("Rows") RowCount count,
        @Xml("rows_count_value") @Lenient long limit,

        @Xml("maximum_timeout") @Lenient @Label("Most seconds to wait") @Help("0 waits for ever.")
        long timeout,

        @Xml("check_cycle_time") @Lenient @Default("60") @Label("Seconds between checks")
        long cycle,

        @Label("True after the time-out") boolean successOnTimeout)
        implements EntryLogic {
    private static final long USUAL_CYCLE = 60;

    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        run.connections().open(count.connection(), run.conversions()).close();
        long deadline = timeout > 0 ? run.clock().millis() + 1000 * timeout : Long.MAX_VALUE;
        while (true) {
            try {
                Result result = count.evaluate(limit, previous, run);
                if (result.success()) {
                    return result;
                }
            } catch (SamovarException e) {
                // The table may be what is waited for.
                run.log().warn(e.getMessage());
            }
            long left = deadline - run.clock().millis();
            if (left <= 0) {
                Result late = count.useQuery() && count.clearRows() ? previous.withRows(List.of()) : previous;
                return successOnTimeout ? late.with(true, 0) : late.failed();
            }
            run.clock().sleep(Math.min(left, 1000 * (cycle < 1 ? USUAL_CYCLE : cycle)));
        }
    }
}
