package org.samovar.engine.run;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.samovar.engine.Row;
import org.samovar.engine.RowListener;
import org.samovar.engine.RunOptions;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.RowWriter;
import org.samovar.engine.step.StepLogic;

/**
 * Where the caller of a transformation puts rows in and takes them out, by step.
 *
 * @param feeds rows that a step emits in place of its own
 * @param suppliers sources whose rows a step gets as its input
 * @param all null if nobody listens
 */
public record Taps(
        Map<String, RunOptions.Feed> feeds,
        Map<String, StepLogic> suppliers,
        Map<String, RowListener> takers,
        RowListener all) {
    public static final Taps NONE = piping(Map.of(), Map.of());

    public static Taps piping(Map<String, StepLogic> suppliers, Map<String, RowListener> takers) {
        return new Taps(Map.of(), suppliers, takers, null);
    }

    public static RowListener rowByRow(Consumer<Row> taker) {
        return (_, schema, rows) -> {
            // Copies of a step call at the same time.
            synchronized (taker) {
                Row.of(schema, rows).forEach(taker);
            }
        };
    }

    /** The steps that must run. */
    public List<String> steps() {
        return Stream.of(feeds, suppliers, takers)
                .flatMap(byStep -> byStep.keySet().stream())
                .toList();
    }

    /** Null if nobody wants that step's rows. */
    public RowListener listener(String step) {
        RowListener taker = takers.get(step);
        if (taker == null || all == null) {
            return taker == null ? all : taker;
        }
        return (name, schema, rows) -> {
            all.rows(name, schema, rows);
            taker.rows(name, schema, rows);
        };
    }

    /** The logic that replaces a step's own, or null. Its first copy emits the rows. */
    public StepLogic feeder(String step) {
        RunOptions.Feed feed = feeds.get(step);
        if (feed == null) {
            return null;
        }
        return _ -> Plan.pulling(feed.schema(), (run, out) -> {
            if (run.copy() == 0) {
                RowWriter rows = out.rows();
                feed.rows().forEach(values -> rows.add(values.toArray()));
            }
        });
    }
}
