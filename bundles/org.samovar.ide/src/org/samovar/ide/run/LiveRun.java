package org.samovar.ide.run;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.samovar.core.column.Batch;
import org.samovar.core.file.Location;
import org.samovar.core.value.Schema;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.HopSample;
import org.samovar.engine.HopSamples;
import org.samovar.engine.Result;
import org.samovar.engine.Row;
import org.samovar.engine.RowListener;
import org.samovar.engine.Run;
import org.samovar.engine.RunListener;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.StepCounters;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.log.LogLines;
import org.samovar.ide.Ide;

/** A run that the IDE has started, and all that it shows of it. Views poll it, so a fast run cannot flood them. */
public final class LiveRun {
    private static final int FIRST_ROWS = 1000;
    private static final int VISITS_KEPT = 2000;
    private static final int LINES_WAITING = 20_000;
    private static final List<Consumer<LiveRun>> WATCHERS = new CopyOnWriteArrayList<>();

    private final FlowFile file;
    private final long startedAt = System.currentTimeMillis();
    private final Map<String, List<Row>> firstRows = new HashMap<>();
    private final Deque<Visit> visits = new ArrayDeque<>();
    private final Deque<Line> lines = new ArrayDeque<>();
    private final Map<String, Location> homes = new ConcurrentHashMap<>();
    private final Map<Path, FlowFile> files = new ConcurrentHashMap<>();
    private final HopSamples samples = new HopSamples();
    private final Holds holds = new Holds(this::note);
    private volatile Run run;
    private volatile RunResult result;
    private volatile long endedAt;
    private volatile boolean stopped;
    private volatile boolean paused;

    /**
     * A job entry's run.
     *
     * @param success empty while it runs
     */
    public record Visit(
            FlowFile job, String entry, int copy, long startedAt, long endedAt, Optional<Boolean> success) {}

    /** A message of the log, laid out. */
    public record Line(String text, boolean isError) {}

    private LiveRun(FlowFile file) {
        this.file = file;
        note(file);
    }

    /** The watcher hears of every run, on the thread that starts it. */
    public static void watch(Consumer<LiveRun> watcher) {
        WATCHERS.add(watcher);
    }

    /** Binding the steps takes a while, so call this off the UI thread. */
    public static void start(FlowFile file, RunSettings settings) {
        LiveRun live = new LiveRun(file);
        RunOptions options = settings.options(file)
                .log(live::log)
                .rows(live.new FirstRows())
                .listener(live.new Listener())
                .sample(live.samples)
                .debugger(live.holds);
        WATCHERS.forEach(watcher -> watcher.accept(live));
        live.run = Ide.ENGINE.start(file, options);
        if (live.stopped) {
            live.run.cancel();
        }
        live.run.completion().thenAccept(ended -> {
            live.endedAt = System.currentTimeMillis();
            live.result = ended;
        });
    }

    public FlowFile file() {
        return file;
    }

    /** Empty while it runs. */
    public Optional<RunResult> result() {
        return Optional.ofNullable(result);
    }

    public boolean isRunning() {
        return result == null;
    }

    public long elapsedMillis() {
        return (result == null ? System.currentTimeMillis() : endedAt) - startedAt;
    }

    public void stop() {
        stopped = true;
        if (run != null) {
            run.cancel();
        }
    }

    public void setPaused(boolean value) {
        if (run != null) {
            paused = value;
            run.setPaused(value);
        }
    }

    public boolean isPaused() {
        return paused && result == null;
    }

    /** Each step's sum over its copies. */
    public List<StepCounters> counters() {
        Map<List<String>, StepCounters> sums = new LinkedHashMap<>();
        for (StepCounters copy : run == null ? List.<StepCounters>of() : run.counters()) {
            sums.merge(List.of(copy.transformation(), copy.step()), copy, StepCounters::plus);
        }
        return List.copyOf(sums.values());
    }

    /** Those of one of the run's transformations. A job's are known by their names. */
    public List<StepCounters> countersOf(FlowFile transformation) {
        return counters().stream()
                .filter(step -> transformation == file
                        || file.kind() == FlowKind.JOB && step.transformation().equals(transformation.name()))
                .toList();
    }

    /** The run's own file or one that it has called so far. */
    public Optional<FlowFile> fileAt(Path path) {
        return Optional.ofNullable(files.get(path));
    }

    private void note(FlowFile reached) {
        Ide.pathOf(reached.location()).ifPresent(path -> files.putIfAbsent(path, reached));
    }

    /** Empty if the hop has had no part in the run. It copies the rows, so call it off the UI thread. */
    public Optional<HopSample> sampleOf(Path transformation, String from, String to) {
        return samples.of(fileAt(transformation).map(FlowFile::location).orElse(Location.of(transformation)), from, to);
    }

    public Holds holds() {
        return holds;
    }

    public synchronized List<Row> firstRows(String step) {
        return List.copyOf(firstRows.getOrDefault(step, List.of()));
    }

    /** The latest, oldest first. */
    public synchronized List<Visit> visits() {
        return List.copyOf(visits);
    }

    /** The lines that were logged since the last call. */
    public synchronized List<Line> takeLines() {
        List<Line> taken = List.copyOf(lines);
        lines.clear();
        return taken;
    }

    /** Whether a step or entry of that name is part of the run so far. */
    public boolean knows(String node) {
        return homes.containsKey(node);
    }

    /** The file in which a step or entry of that name ran last. */
    public Location homeOf(String node) {
        return homes.getOrDefault(node, file.location());
    }

    private synchronized void log(LogLevel level, String subject, String message) {
        lines.add(new Line(LogLines.of(System.currentTimeMillis(), level, subject, message), level == LogLevel.ERROR));
        if (lines.size() > LINES_WAITING) {
            lines.remove();
        }
    }

    private synchronized void keep(String step, Schema schema, Batch batch) {
        List<Row> rows = firstRows.computeIfAbsent(step, _ -> new ArrayList<>());
        if (rows.size() < FIRST_ROWS) {
            rows.addAll(Row.of(schema, batch.slice(0, Math.min(batch.size(), FIRST_ROWS - rows.size()))));
        }
    }

    private final class FirstRows implements RowListener {
        @Override
        public void rows(String step, Schema schema, Batch batch) {
            keep(step, schema, batch);
        }

        @Override
        public boolean wants(String step) {
            synchronized (LiveRun.this) {
                return firstRows.getOrDefault(step, List.of()).size() < FIRST_ROWS;
            }
        }
    }

    private final class Listener implements RunListener {
        @Override
        public void progress(FlowFile transformation, List<StepCounters> steps) {
            note(transformation);
            steps.forEach(step -> homes.put(step.step(), transformation.location()));
        }

        @Override
        public void entryStarted(FlowFile job, String entry, int copy) {
            note(job);
            homes.put(entry, job.location());
            synchronized (LiveRun.this) {
                visits.add(new Visit(job, entry, copy, System.currentTimeMillis(), 0, Optional.empty()));
                if (visits.size() > VISITS_KEPT) {
                    visits.remove();
                }
            }
        }

        @Override
        public void entryEnded(FlowFile job, String entry, int copy, Result ended) {
            synchronized (LiveRun.this) {
                Deque<Visit> later = new ArrayDeque<>();
                while (!visits.isEmpty()) {
                    Visit visit = visits.removeLast();
                    if (visit.job() == job
                            && visit.entry().equals(entry)
                            && visit.success().isEmpty()) {
                        visits.add(new Visit(
                                job,
                                entry,
                                copy,
                                visit.startedAt(),
                                System.currentTimeMillis(),
                                Optional.of(ended.success())));
                        break;
                    }
                    later.push(visit);
                }
                visits.addAll(later);
            }
        }
    }
}
