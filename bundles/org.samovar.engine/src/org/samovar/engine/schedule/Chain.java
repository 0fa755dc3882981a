package org.samovar.engine.schedule;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.Plan;

/**
 * A step with a thread of its own, and the steps fused after it. That thread drives: it produces or reads batches and
 * hands them to the workers, and then lets each step finish in turn.
 */
final class Chain {
    private final Execution execution;
    private final Node head;
    private final Workers workers;
    private final List<Stage> stages = new CopyOnWriteArrayList<>();
    private final Object sleep = new Object();
    private Node unstarted;
    private volatile boolean halted;

    /** Something that a step does on the driving thread. */
    @FunctionalInterface
    private interface StepCall {
        void run() throws IOException;
    }

    Chain(Execution execution, Node head) {
        this.execution = execution;
        this.head = head;
        workers = new Workers(this, head.threads());
        unstarted = head;
        head.joinChain(this);
    }

    void run() {
        try {
            guard(this::drive);
        } finally {
            workers.close();
            for (Stage stage : stages) {
                end(stage, false);
            }
            for (Node node = unstarted; node != null; node = node.follower()) {
                node.end();
            }
        }
    }

    private void drive() {
        Stage first = addStage(head);
        if (head.outlet().schema() != null) {
            fuseFollowers();
        }
        if (head.plan().nature() != Plan.Nature.PULLING) {
            call(head, () -> feed(first));
        }
        // A step that declares its fields as it runs adds stages meanwhile.
        for (int i = 0; i < stages.size(); i++) {
            Stage stage = stages.get(i);
            call(stage.node(), () -> finish(stage));
            end(stage, true);
        }
    }

    /** Takes on the steps that follow the last stage, as far as their natures allow. */
    void fuseFollowers() {
        while (unstarted != null) {
            Node node = unstarted;
            call(node, node::plan);
            if (node.plan().nature() == Plan.Nature.PULLING) {
                unstarted = null;
                execution.launch(new Chain(execution, node));
            } else {
                stages.getLast().fuse(addStage(node));
            }
        }
    }

    private Stage addStage(Node node) {
        Stage stage = new Stage(node, stages.size(), this);
        node.joinChain(this);
        stages.add(stage);
        unstarted = node.follower();
        execution.register(stage.services());
        call(node, stage::start);
        return stage;
    }

    private void feed(Stage first) {
        for (Batch next = head.mainInlet().next();
                next != null;
                next = head.mainInlet().next()) {
            Batch batch = next;
            workers.submit(ticket -> first.push(ticket, batch, true), false);
        }
        workers.drain();
    }

    private void finish(Stage stage) throws IOException {
        StageSource out = new StageSource(this, stage, workers);
        try {
            try {
                stage.drive(out);
            } catch (StageSource.Exhausted _) {
                stage.node().log().write(LogLevel.BASIC, "Stopped before the end of its rows.");
            } catch (IOException | RuntimeException e) {
                // Rows that it has passed on come first, and so do their errors.
                out.drain();
                throw e;
            }
            if (stage.node().outlet().schema() == null) {
                out.declare(Schema.EMPTY);
            }
            if (!stage.node().plan().awaitedTargets().isEmpty()) {
                stage.node().outlet().declareApart(stage.node().plan().sent(), Set.of());
            }
            out.drain();
        } finally {
            out.end();
        }
        if (stage.node().hasErrorHop()) {
            stage.node().errorHop().finish();
        }
    }

    private void end(Stage stage, boolean complete) {
        if (!stage.node().hasEnded()) {
            guard(() -> call(stage.node(), () -> stage.services().end(complete && !isHalted())));
            stage.node().logSummary();
            stage.node().end();
        }
    }

    private static void call(Node node, StepCall call) {
        AtomicLong before = Stopwatch.charge(node.counters().workNanos());
        try {
            call.run();
        } catch (Halted e) {
            throw e;
        } catch (IOException | RuntimeException | Error e) {
            throw StepFailure.of(node, e);
        } finally {
            Stopwatch.charge(before);
        }
    }

    private void guard(Runnable work) {
        try {
            work.run();
        } catch (Halted _) {
            wake();
        } catch (RuntimeException | Error e) {
            fail(StepFailure.of(head, e));
        }
    }

    Thread startThread(String role, Runnable work) {
        return execution.startThread(head.log().subject() + " " + role, () -> guard(work));
    }

    void fail(StepFailure failure) {
        execution.fail(failure);
        halt();
    }

    /** Halts this chain even if error hops feed it. The run must have been failed or stopped first. */
    void halt() {
        halted = true;
        wake();
    }

    /** Lets waiting threads notice that the chain has halted. */
    void wake() {
        head.scope().traffic().change(() -> {});
        workers.wake();
        for (Stage stage : stages) {
            stage.turnstile().wake();
        }
        synchronized (sleep) {
            sleep.notifyAll();
        }
    }

    boolean isHalted() {
        return halted || execution.halts(this);
    }

    void checkRunning() {
        if (isHalted()) {
            throw new Halted();
        }
    }

    /** Waits on a monitor that the caller holds and that {@link #wake} notifies, or else with a time limit. */
    void waitOn(Object monitor, long milliseconds) {
        checkRunning();
        try {
            monitor.wait(milliseconds);
        } catch (InterruptedException _) {
            execution.cancel();
        }
        checkRunning();
    }

    void sleep(long milliseconds) {
        long end = System.nanoTime() + milliseconds * 1_000_000;
        synchronized (sleep) {
            for (long left = milliseconds;
                    left > 0;
                    left = Math.floorDiv(end - System.nanoTime() + 999_999, 1_000_000)) {
                waitOn(sleep, left);
            }
        }
    }

    int length() {
        return stages.size();
    }

    Node head() {
        return head;
    }

    Execution execution() {
        return execution;
    }
}
