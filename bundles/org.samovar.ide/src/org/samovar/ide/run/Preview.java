package org.samovar.ide.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.stream.Collectors;
import org.samovar.core.column.Batch;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Row;
import org.samovar.engine.Run;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.condition.Condition;
import org.samovar.engine.condition.RowTest;
import org.samovar.ide.Flows;
import org.samovar.ide.Ide;
import org.samovar.model.Hop;
import org.samovar.model.Node;
import org.samovar.model.Transformation;

/** Runs what feeds one step and collects that step's rows. It waits whenever it has as many as were asked for. */
public final class Preview {
    private final String step;
    private final Condition pauseOn;
    private final List<Row> rows = new ArrayList<>();
    private Run run;
    private RowTest test;
    private long wanted;
    private boolean matched;
    private boolean stopped;
    private RunResult result;

    /** Why no more rows come for now. */
    public enum State {
        RUNNING,
        AT_LIMIT,
        AT_MATCH,
        ENDED
    }

    /** With a condition, which may be null, it keeps only the last rows up to each one that meets it. */
    public Preview(String step, int limit, Condition pauseOn) {
        this.step = step;
        this.pauseOn = pauseOn;
        wanted = limit;
    }

    /** Changes the snapshot. No output file is published. Call this off the UI thread. */
    public void start(FlowFile snapshot, RunSettings settings) {
        prune((Transformation) snapshot.model());
        Conversions conversions =
                Conversions.of(new Variables(settings.variables()), Locale.getDefault(), TimeZone.getDefault());
        RunOptions options = settings.options(snapshot)
                .log((_, _, _) -> {})
                .discardOutputFiles()
                .rows((name, schema, batch) -> {
                    if (name.equals(step)) {
                        take(schema, batch, conversions);
                    }
                });
        Run started = Ide.ENGINE.start(snapshot, options);
        synchronized (this) {
            run = started;
            if (stopped) {
                started.cancel();
            }
        }
        started.completion().thenAccept(this::end);
    }

    /** Steps beside the way become dummies, so that rows are dealt and routed as in a real run. */
    private void prune(Transformation model) {
        Set<Node> feeding = Flows.upstream(Flows.named(model, step).orElseThrow(), true);
        model.getHops().removeIf(hop -> !feeding.contains(hop.getFrom()) || !hop.isEnabled());
        Set<Node> beside = model.getHops().stream()
                .map(Hop::getTo)
                .filter(to -> to != null && !feeding.contains(to))
                .collect(Collectors.toSet());
        model.getSteps().removeIf(other -> !feeding.contains(other) && !beside.contains(other));
        for (Node other : beside) {
            other.setType("Dummy");
            other.setSettings(Ide.DECLARATIONS
                    .declaration(Ide.REGISTRY.step("Dummy").orElseThrow())
                    .create());
        }
    }

    private synchronized void take(Schema schema, Batch batch, Conversions conversions) {
        test = test == null && pauseOn != null ? pauseOn.bind(schema, conversions) : test;
        boolean[] matches = test == null ? new boolean[batch.size()] : test.test(batch);
        try {
            for (int row = 0; row < batch.size() && !stopped; row++) {
                while (!stopped && state() != State.RUNNING) {
                    wait();
                }
                if (!stopped) {
                    rows.add(new Row(schema, batch, row));
                    matched = matches[row];
                }
                if (pauseOn != null && (matched || rows.size() > 2 * wanted)) {
                    rows.subList(0, (int) Math.max(0, rows.size() - wanted)).clear();
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void end(RunResult ended) {
        result = ended;
    }

    public synchronized State state() {
        if (result != null) {
            return State.ENDED;
        }
        if (pauseOn != null) {
            return matched ? State.AT_MATCH : State.RUNNING;
        }
        return rows.size() >= wanted ? State.AT_LIMIT : State.RUNNING;
    }

    /** Goes on for that many rows, or to the next match. */
    public synchronized void more(int count) {
        wanted += pauseOn == null ? count : 0;
        matched = false;
        notifyAll();
    }

    public void stop() {
        Run running;
        synchronized (this) {
            stopped = true;
            notifyAll();
            running = run;
        }
        if (running != null) {
            running.cancel();
        }
    }

    public synchronized List<Row> rows() {
        return List.copyOf(rows);
    }

    public synchronized List<String> errors() {
        return result == null ? List.of() : result.errors();
    }
}
