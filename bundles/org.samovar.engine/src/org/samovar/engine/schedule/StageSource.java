package org.samovar.engine.schedule;

import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.RowException;
import org.samovar.core.value.Schema;
import org.samovar.engine.run.Runs;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.RowWriter;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Union;

/** Turns each call of a step that drives its chain into a ticket. */
final class StageSource implements Source {
    private static final long FLUSH_MILLISECONDS = 20;

    private final Chain chain;
    private final Stage stage;
    private final Workers workers;
    private final ReentrantLock lock = new ReentrantLock();
    private BatchBuilder pending;
    private Thread flusher;
    private volatile boolean ended;

    /** Ends a source that has been told to stop, as if it had no more rows. */
    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Exhausted() {
            super("The sources have been stopped", null, false, false);
        }
    }

    StageSource(Chain chain, Stage stage, Workers workers) {
        this.chain = chain;
        this.stage = stage;
        this.workers = workers;
    }

    @Override
    public void declare(Schema schema) {
        if (stage.node().outlet().schema() != null) {
            throw new IllegalStateException("The step's fields are declared already");
        }
        stage.node().outlet().declare(schema);
        chain.fuseFollowers();
    }

    @Override
    public void emit(Batch rows) {
        submit(out -> out.emit(rows), stage.next() == null);
    }

    @Override
    public void emitTo(String target, Schema schema, Batch rows) {
        if (!stage.node().hasHopTo(target)) {
            return;
        }
        Outlet outlet = stage.node().outlet().to(target);
        if (outlet.schema() == null) {
            outlet.declare(schema);
        }
        Union union = new Union(List.of(outlet.schema()));
        if (!union.accepts(schema)) {
            throw new SamovarException("Some rows for '" + target + "' have the fields " + outlet.schema()
                    + ", and others " + schema + ".");
        }
        submit(out -> out.emitTo(outlet, union.conform(rows, schema)), true);
    }

    @Override
    public void route(Batch rows, int[] choices, List<String> targetSteps) {
        submit(out -> out.route(rows, choices, targetSteps), stage.next() == null);
    }

    @Override
    public void reject(Batch input, Rejects rejects) {
        if (rejects.isEmpty()) {
            return;
        }
        List<Rejects.Reject> all = rejects.all();
        long before = stage.node().mainInlet().rowsBefore(input);
        Stage.Action action = out -> {
            try {
                out.reject(input, all, before < 0 ? out.awaitTurn() : before);
            } catch (RowException e) {
                throw before < 0 ? e : StepFailure.atRow(stage.node(), before, e);
            }
        };
        submit(action, true);
    }

    @Override
    public void emitLater(Work<Batch> work) {
        submit(out -> out.emit(work.run()), false);
    }

    @Override
    public <T> void inParts(Work<T> work, Merge<T> merge) {
        Stage.Action action = out -> {
            T part = work.run();
            out.awaitTurn();
            merge.merge(part, out);
        };
        submit(action, false);
    }

    @Override
    public void drain() {
        afterPendingRows(workers::drain);
    }

    @Override
    public RowWriter rows() {
        return this::addRow;
    }

    /** Stops the timer. Rows that {@link #drain} has not sent are dropped. */
    void end() {
        synchronized (this) {
            ended = true;
            notifyAll();
        }
        if (flusher != null) {
            Runs.joinUninterruptibly(flusher);
        }
    }

    private void submit(Stage.Action action, boolean light) {
        checkWanted();
        afterPendingRows(() -> workers.submit(ticket -> stage.originate(ticket, action), light));
    }

    private void afterPendingRows(Runnable next) {
        acquire();
        try {
            flush();
            next.run();
        } finally {
            lock.unlock();
        }
    }

    /** The timer holds the lock while it takes rows through later steps, whose time that is. */
    private void acquire() {
        if (!lock.tryLock()) {
            Stopwatch.uncharged(lock::lock);
        }
    }

    private void addRow(Object... values) {
        acquire();
        try {
            checkWanted();
            addPending(values);
        } finally {
            lock.unlock();
        }
    }

    private void addPending(Object... values) {
        if (pending == null) {
            pending = stage.services()
                    .workspace()
                    .batchBuilder(stage.node().outlet().schema());
            flusher = chain.startThread("timer", this::flushNowAndThen);
        }
        pending.addRow(values);
        if (pending.isFull()) {
            flush();
        }
    }

    private void checkWanted() {
        chain.checkRunning();
        if (stage.node().isSource() && chain.execution().areSourcesStopped()) {
            throw new Exhausted();
        }
    }

    private void flushNowAndThen() {
        while (!ended) {
            afterPendingRows(() -> {});
            awaitTick();
        }
    }

    private synchronized void awaitTick() {
        if (!ended) {
            chain.waitOn(this, FLUSH_MILLISECONDS);
        }
    }

    private void flush() {
        if (!ended && pending != null && pending.size() > 0) {
            Batch rows = pending.take();
            workers.submit(ticket -> stage.originate(ticket, out -> out.emit(rows)), stage.next() == null);
        }
    }
}
