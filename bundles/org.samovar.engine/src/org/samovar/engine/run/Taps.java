package org.samovar.engine.run;

import java.util.Map;
import java.util.function.Consumer;
import org.samovar.engine.Row;
import org.samovar.engine.RowListener;
import org.samovar.engine.RunOptions;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.RowWriter;
import org.samovar.engine.step.StepLogic;

/**
 * Where the caller of the engine puts rows into a transformation and takes them out, by step.
 *
 * @param all null if nobody listens
 */
public record Taps(Map<String, RunOptions.Feed> feeds, Map<String, Consumer<Row>> takers, RowListener all) {
    public static final Taps NONE = new Taps(Map.of(), Map.of(), null);

    /** Null if nobody wants that step's rows. */
    public RowListener listener(String step) {
        Consumer<Row> taker = takers.get(step);
        if (taker == null) {
            return all;
        }
        return (name, schema, rows) -> {
            if (all != null) {
                all.rows(name, schema, rows);
            }
            // Copies of a step call at the same time.
            synchronized (taker) {
                Row.of(schema, rows).forEach(taker);
            }
        };
    }

    /** The logic that replaces a step's own, or null. Its first copy emits the rows. */
    public StepLogic feeder(String step) {
        RunOptions.Feed feed = feeds.get(step);
        if (feed == null) {
            return null;
        }
        return context -> Plan.pulling(feed.schema(), (run, out) -> {
            if (run.copy() == 0) {
                RowWriter rows = out.rows();
                feed.rows().forEach(values -> rows.add(values.toArray()));
            }
        });
    }
}
