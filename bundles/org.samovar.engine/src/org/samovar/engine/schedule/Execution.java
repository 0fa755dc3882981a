package org.samovar.engine.schedule;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.samovar.core.file.FileAccess;
import org.samovar.engine.Run;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.RunResult.Outcome;
import org.samovar.engine.StepCounters;
import org.samovar.engine.StepRegistry;
import org.samovar.engine.TransformationFile;
import org.samovar.engine.log.Log;
import org.samovar.engine.log.LogLevel;

/** One run of a transformation: it starts the chains, stops them when one fails, and publishes what they wrote. */
public final class Execution implements Run {
    private final TransformationFile file;
    private final Log log;
    private final List<Chain> chains = new CopyOnWriteArrayList<>();
    private final List<Thread> drivers = new CopyOnWriteArrayList<>();
    private final Queue<StepServices> startedSteps = new ConcurrentLinkedQueue<>();
    private final List<String> errors = new CopyOnWriteArrayList<>();
    private final AtomicReference<Outcome> earlyEnd = new AtomicReference<>();
    private final AtomicInteger unfinished = new AtomicInteger(1);
    private List<Node> nodes = List.of();
    private RunScope scope;
    private volatile boolean cancelled;
    private volatile boolean sourcesStopped;
    private volatile RunResult result;

    private Execution(TransformationFile file, RunOptions options) {
        this.file = file;
        String name = file.model().getName();
        log = new Log(
                options.log(), options.level(), name.isEmpty() ? file.location().name() : name);
    }

    public static Run start(TransformationFile file, RunOptions options, StepRegistry steps, FileAccess files) {
        Execution run = new Execution(file, options);
        run.log.write(LogLevel.BASIC, "Dispatching started for transformation [" + run.log.subject() + "]");
        try {
            run.scope = RunScope.of(RunVariables.ofRun(file, options), options, files, run.log);
            run.nodes = new GraphBuilder(file.model(), steps, run.scope).build();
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
        if (errors.isEmpty()) {
            first.forEach(this::launch);
        } else {
            nodes.forEach(Node::logSummary);
        }
    }

    void launch(Chain chain) {
        chains.add(chain);
        unfinished.incrementAndGet();
        drivers.add(startThread(chain.head().log().subject(), () -> {
            try {
                chain.run();
            } finally {
                leave();
            }
        }));
    }

    Thread startThread(String name, Runnable work) {
        Thread thread = new Thread(work, log.subject() + " - " + name);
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
        errors.add((node == null ? "" : "Step '" + node.name() + "': ") + failure.getMessage());
        chains.forEach(Chain::wake);
        Log subject = node == null ? log : node.log();
        subject.write(LogLevel.ERROR, failure.getMessage());
        if (subject.shows(LogLevel.DEBUG)) {
            StringWriter trace = new StringWriter();
            failure.getCause().printStackTrace(new PrintWriter(trace));
            subject.write(LogLevel.DEBUG, trace.toString());
        }
    }

    /** Like {@link #fail}, without an error. */
    void stop() {
        earlyEnd.compareAndSet(null, Outcome.STOPPED);
        chains.forEach(Chain::wake);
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
        chains.forEach(Chain::wake);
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
            all.add(node.counters().snapshot(node.name(), node.copy()));
        }
        return all;
    }

    private void leave() {
        if (unfinished.decrementAndGet() == 0) {
            conclude();
        }
    }

    /** Holds the lock, so that a cancel comes either before all files are published or after. */
    private synchronized void conclude() {
        try {
            startedSteps.forEach(this::settleFiles);
            if (scope != null) {
                scope.hopSpace().release();
            }
            if (!errors.isEmpty()) {
                log.write(LogLevel.ERROR, "Errors detected in " + file.location());
            }
        } finally {
            RunLedger ledger = scope == null ? new RunLedger() : scope.ledger();
            Outcome outcome = earlyEnd.get() == null ? Outcome.SUCCEEDED : earlyEnd.get();
            result = new RunResult(outcome, List.copyOf(errors), counters(), ledger.files(), ledger.assignments());
            notifyAll();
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

    static void joinUninterruptibly(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
