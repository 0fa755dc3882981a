package org.samovar.database.job;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.samovar.core.SetupException;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.EntryLogic;
import org.samovar.engine.entry.EntryRun;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.sql.Database;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

@Entry(
        name = "Check DB connections",
        category = Entry.Category.DATABASE,
        summary = "Is true if all the listed connections can be opened.")
public record CheckConnections(
        @Xml("connections/connection") List<Item> connections) implements EntryLogic {
    /** A connection, and how long it is held open. */
    public record Item(
            @Refers(Refers.To.CONNECTION) @Label("Connection")
            String name,

            @Xml("waitfor") @Lenient @Label("Hold for") long duration,
            @Xml("waittime") @Lenient Unit unit) {}

    /** The unit of that time. */
    public enum Unit {
        @Spelling("millisecond")
        MILLISECONDS,
        @Spelling("second")
        SECONDS,
        @Spelling("minute")
        MINUTES,
        @Spelling("hour")
        HOURS
    }

    @Override
    public Result run(Result previous, EntryRun run) throws InterruptedException {
        int failures = 0;
        for (Item item : connections) {
            try (Database database = run.connections().open(item.name, run.conversions())) {
                run.log().write(LogLevel.DETAILED, "Connected to '" + database.spec() + "'.");
                run.clock().sleep(TimeUnit.valueOf(item.unit.name()).toMillis(Math.max(0, item.duration)));
            } catch (SetupException e) {
                failures++;
                run.log().failure(e.getMessage(), e);
            }
        }
        return previous.with(failures == 0, failures);
    }
}
