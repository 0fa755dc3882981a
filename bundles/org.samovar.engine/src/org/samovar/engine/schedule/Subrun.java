package org.samovar.engine.schedule;

import java.util.HashMap;
import java.util.Map;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.Run;
import org.samovar.engine.RunResult;
import org.samovar.engine.job.JobRun;
import org.samovar.engine.run.Runs;
import org.samovar.engine.run.Taps;
import org.samovar.engine.step.Pipes;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.StepLogic;

/**
 * A step's call of a transformation or job. The step's own thread passes the rows both ways, so that every wait for its
 * neighbours is one that {@link Traffic} knows.
 */
final class Subrun {
    /** A halt does not notify this monitor. */
    private static final long CHECK_MILLISECONDS = 20;

    private final Chain chain;
    private final Pipes pipes;
    private boolean wantsRows;
    private boolean inputEnded;
    private Batch toChild;
    private Batch fromChild;
    private Schema fromChildSchema;
    private boolean done;

    Subrun(Chain chain, Pipes pipes) {
        this.chain = chain;
        this.pipes = pipes;
    }

    RunResult run(Invocation child, RunScope scope) {
        chain.checkRunning();
        Run run = child.file().kind() == FlowKind.JOB
                ? JobRun.start(child, scope.top())
                : Execution.start(child, scope.top(), taps(), scope.jobStamp());
        try {
            run.completion().whenComplete((_, _) -> change(() -> done = true));
            pump();
        } catch (RuntimeException | Error e) {
            run.cancel();
            throw e;
        } finally {
            change(() -> done = true);
            Runs.awaitUninterruptibly(run);
        }
        return run.completion().toCompletableFuture().join();
    }

    private Taps taps() {
        Map<String, StepLogic> suppliers = new HashMap<>();
        if (!pipes.fedStep().isEmpty()) {
            Schema schema = pipes.rows().schema();
            suppliers.put(
                    pipes.fedStep(),
                    _ -> Plan.pulling(schema, (run, out) -> {
                        Chain childChain = ((StepServices) run).chain();
                        for (Batch rows = supply(childChain); rows != null; rows = supply(childChain)) {
                            out.emit(rows);
                            // The next rows may be long in coming.
                            out.drain();
                        }
                    }));
        }
        return Taps.piping(suppliers, pipes.takenStep().isEmpty() ? Map.of() : Map.of(pipes.takenStep(), this::take));
    }

    private void pump() {
        while (true) {
            Batch rows;
            Schema schema;
            synchronized (this) {
                while (fromChild == null && !wantsRows && !done) {
                    chain.waitOn(this, CHECK_MILLISECONDS);
                }
                if (fromChild == null && done) {
                    return;
                }
                rows = fromChild;
                schema = fromChildSchema;
                fromChild = null;
                notifyAll();
            }
            if (rows != null) {
                pipes.taker().accept(schema, rows);
            } else {
                Batch next = pipes.rows().next();
                change(() -> {
                    toChild = next;
                    inputEnded = next == null;
                    wantsRows = false;
                });
            }
        }
    }

    /** Null at the end of the caller's rows. If the caller fails instead, the child is cancelled and this throws. */
    private synchronized Batch supply(Chain childChain) {
        wantsRows = true;
        notifyAll();
        while (toChild == null && !inputEnded) {
            childChain.waitOn(this, CHECK_MILLISECONDS);
        }
        Batch rows = toChild;
        toChild = null;
        return rows;
    }

    private synchronized void take(String step, Schema schema, Batch rows) {
        while (fromChild != null && !done) {
            chain.waitOn(this, CHECK_MILLISECONDS);
        }
        fromChild = rows;
        fromChildSchema = schema;
        notifyAll();
    }

    private synchronized void change(Runnable change) {
        change.run();
        notifyAll();
    }
}
