package org.samovar.engine.schedule;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.engine.Invocation;
import org.samovar.engine.Result;
import org.samovar.engine.Run;
import org.samovar.engine.RunListener;
import org.samovar.engine.RunResult;
import org.samovar.engine.RunResult.Outcome;
import org.samovar.engine.RunStamp;
import org.samovar.engine.StepCounters;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.run.Gate;
import org.samovar.engine.run.LogTables;
import org.samovar.engine.run.Taps;
import org.samovar.engine.run.TopRun;
import org.samovar.engine.sql.Database;
import org.samovar.model.Transformation;

/** One run of a transformation: it starts the chains, stops them when one fails, and publishes what they wrote. */
public final class Execution implements Run {
    private static final long PROGRESS_NANOS = 250_000_000;

    private final Invocation invocation;
    private final RunListener listener;
    private final Gate gate;
    private final AtomicLong lastProgress = new AtomicLong(System.nanoTime());
    private final CompletableFuture<RunResult> completion = new CompletableFuture<>();
    private Log log;
    private final List<Chain> chains = new CopyOnWriteArrayList<>();
    private final List<Thread> drivers = new CopyOnWriteArrayList<>();
    private final Queue<StepServices> startedSteps = new ConcurrentLinkedQueue<>();
    private final List<String> errors = new CopyOnWriteArrayList<>();
    private final AtomicReference<Outcome> earlyEnd = new AtomicReference<>();
    private final AtomicInteger unfinished = new AtomicInteger(1);
    private List<Node> nodes = List.of();
    private Map<Result.Lines, String> countedSteps = Map.of();
    private RunScope scope;
    private volatile boolean cancelled;
    private volatile boolean sourcesStopped;
    private volatile RunResult result;

    private Execution(Invocation invocation, TopRun top) {
        this.invocation = invocation;
        gate = top.gate();
        listener = top.host().listener().orElse(null);
        log = invocation.log().about(invocation.file().name());
    }

    /** The model is not read again after this call. */
    public static Run start(Invocation invocation, TopRun top, Taps taps, Optional<RunStamp> jobStamp) {
        Execution run = new Execution(invocation, top);
        run.log.write(LogLevel.BASIC, "Dispatching started for transformation [" + run.log.subject() + "]");
        try {
            Transformation model = (Transformation) invocation.file().model();
            synchronized (model) {
                run.scope = RunScope.of(invocation, top, taps, run.log, jobStamp);
                run.log = run.scope.log();
                run.countedSteps = LogTables.countedSteps(model);
                run.nodes = new GraphBuilder(model, run.scope).build();
            }
            run.prepareAndLaunch();
        } catch (IOException | RuntimeException | Error e) {
            run.fail(StepFailure.of(null, e));
        }
        run.leave();
        return run;
    }

    private void prepareAndLaunch() {
        List<Chain> first = new ArrayList<>();
        for (Node node : nodes) {
            // A mistake in one step must not hide that another cannot start, which decides the exit code.
            try {
                node.prepare();
            } catch (RuntimeException e) {
                fail(StepFailure.of(node, e));
            }
            if (!node.canFollowDirectly()) {
                first.add(new Chain(this, node));
            }
        }
        if (scope.journal().isKept()
                || nodes.stream().anyMatch(node -> node.databaseStep().isPresent())) {
            // The caller must not wait for a database, and must be able to cancel.
            drive("start", () -> {
                connect();
                launchUnlessEnded(first);
            });
        } else {
            launchUnlessEnded(first);
        }
    }

    private void launchUnlessEnded(List<Chain> first) {
        if (earlyEnd.get() == null) {
            first.forEach(this::launch);
        } else {
            nodes.forEach(Node::logSummary);
        }
    }

    /** Nothing is written until every step has its connections. */
    private void connect() {
        refusing(
                null,
                () -> scope.journal().begin(() -> Result.EMPTY.withLines(LogTables.lines(countedSteps, counters()))));
        nodes.forEach(node -> node.databaseStep()
                .filter(_ -> earlyEnd.get() == null)
                .ifPresent(step -> refusing(node, () -> step.connections().forEach(node::database))));
        nodes.forEach(node -> node.databaseStep()
                .filter(_ -> earlyEnd.get() == null)
                .ifPresent(step -> refusing(node, () -> step.beforeRows(node))));
    }

    private void refusing(Node node, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            fail(StepFailure.of(node, new SetupException(SamovarException.describe(e), e)));
        }
    }

    /** Wakes the threads that wait, also those that wait for a database. */
    private void wakeAll() {
        chains.forEach(Chain::wake);
        List<Database> halted = scope == null
                ? List.of()
                : scope.databases()
                        .used(node -> cancelled
                                || (node == null
                                        ? nodes.stream().noneMatch(Node::isFedByErrors)
                                        : !node.isFedByErrors()));
        if (!halted.isEmpty()) {
            drivers.add(startThread("stop", () -> halted.forEach(Database::interrupt)));
        }
    }

    void launch(Chain chain) {
        chains.add(chain);
        drive(chain.head().log().subject(), chain::run);
    }

    private void drive(String name, Runnable work) {
        unfinished.incrementAndGet();
        drivers.add(startThread(name, () -> {
            try {
                work.run();
            } finally {
                leave();
            }
        }));
    }

    Thread startThread(String name, Runnable work) {
        Thread thread = new Thread(() -> Stopwatch.runWithOne(work), log.subject() + " - " + name);
        thread.start();
        return thread;
    }

    void register(StepServices step) {
        startedSteps.add(step);
    }

    /** Halts every chain but those fed by error hops, which finish the rows that they have been sent. */
    void fail(StepFailure failure) {
        if (cancelled) {
            return;
        }
        if (failure.isRefusal()) {
            earlyEnd.set(Outcome.REFUSED);
        } else {
            earlyEnd.updateAndGet(before -> before == Outcome.REFUSED ? before : Outcome.FAILED);
        }
        Node node = failure.node();
        if (node != null) {
            node.counters().errors().incrementAndGet();
        }
        String within = node == null ? "" : node.scope().within();
        errors.add(within
                + (node == null ? "" : "Step '" + node.name() + "': ")
                + log.secrets().mask(failure.getMessage()));
        wakeAll();
        Log subject = node == null ? log : node.log();
        subject.failure(within + failure.getMessage(), failure.getCause());
    }

    /** Like {@link #fail}, without an error. */
    void stop() {
        earlyEnd.compareAndSet(null, Outcome.STOPPED);
        wakeAll();
    }

    void stopSources() {
        sourcesStopped = true;
    }

    boolean areSourcesStopped() {
        return sourcesStopped;
    }

    /** True for all chains at the same instant, so that none takes a halted neighbour's end for the end of its rows. */
    boolean halts(Chain chain) {
        return cancelled || earlyEnd.get() != null && !chain.head().isFedByErrors();
    }

    @Override
    public void cancel() {
        synchronized (this) {
            if (result != null || cancelled) {
                return;
            }
            earlyEnd.compareAndSet(null, Outcome.CANCELLED);
            cancelled = true;
        }
        gate.setClosed(false);
        wakeAll();
        drivers.forEach(Thread::interrupt);
    }

    @Override
    public RunResult await() throws InterruptedException {
        synchronized (this) {
            while (result == null) {
                wait();
            }
        }
        for (Thread driver : drivers) {
            driver.join();
        }
        return result;
    }

    @Override
    public List<StepCounters> counters() {
        List<StepCounters> all = new ArrayList<>();
        for (Node node : nodes) {
            if (node.isShown()) {
                all.add(node.snapshot());
            }
        }
        return all;
    }

    @Override
    public CompletionStage<RunResult> completion() {
        return completion.minimalCompletionStage();
    }

    @Override
    public void setPaused(boolean paused) {
        gate.setClosed(paused);
    }

    /** Called before each batch. */
    void passGate() {
        try {
            gate.pass();
        } catch (InterruptedException _) {
            cancel();
        }
    }

    /** Called after each batch. */
    void reportProgress() {
        long last = lastProgress.get();
        if (listener != null
                && System.nanoTime() - last > PROGRESS_NANOS
                && lastProgress.compareAndSet(last, System.nanoTime())) {
            listener.progress(invocation.file(), counters());
        }
    }

    private void leave() {
        if (unfinished.decrementAndGet() == 0) {
            try {
                conclude();
                if (listener != null) {
                    listener.progress(invocation.file(), result.steps());
                }
            } finally {
                completion.complete(result);
            }
        }
    }

    /** Holds the lock, so that a cancel comes either before all files are published or after. */
    private synchronized void conclude() {
        try {
            settleDatabases();
            startedSteps.forEach(this::settleFiles);
            if (scope != null) {
                scope.hopSpace().release();
            }
            if (!errors.isEmpty()) {
                log.write(
                        LogLevel.ERROR,
                        "Errors detected in " + invocation.file().location());
            }
            record();
        } finally {
            RunLedger ledger = scope == null ? new RunLedger() : scope.ledger();
            Outcome outcome = earlyEnd.get() == null ? Outcome.SUCCEEDED : earlyEnd.get();
            List<StepCounters> counters = counters();
            long failures = outcome == Outcome.CANCELLED ? 1 : errors.size();
            Result handed = ledger.addTo(invocation.previous())
                    .with(failures == 0, failures)
                    .withLines(LogTables.lines(countedSteps, counters));
            result = new RunResult(outcome, List.copyOf(errors), counters, handed, ledger.assignments());
            notifyAll();
        }
    }

    /** A preview leaves no change. */
    private void settleDatabases() {
        if (scope != null) {
            try {
                if (earlyEnd.get() == null && scope.top().host().publishes()) {
                    scope.databases().commitShared();
                }
            } catch (SamovarException e) {
                fail(StepFailure.of(null, e));
            } finally {
                scope.databases().close();
            }
        }
    }

    private void record() {
        if (scope != null && scope.journal().isKept()) {
            try {
                counters().forEach(scope.journal()::addStep);
                scope.journal()
                        .end(
                                earlyEnd.get() != null,
                                Result.EMPTY
                                        .with(true, errors.size())
                                        .withLines(LogTables.lines(countedSteps, counters())));
            } catch (SamovarException e) {
                fail(StepFailure.of(null, new SamovarException(e.getMessage(), e)));
            }
        }
    }

    private void settleFiles(StepServices step) {
        Node node = step.node();
        boolean explainsFailure =
                node.isFedByErrors() && node.counters().errors().get() == 0 && !cancelled;
        try {
            if (earlyEnd.get() == null || explainsFailure) {
                step.publish();
            }
        } catch (IOException | RuntimeException e) {
            fail(StepFailure.of(node, e));
        }
        step.discard();
    }
}
