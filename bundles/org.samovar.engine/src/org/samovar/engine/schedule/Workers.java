package org.samovar.engine.schedule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.samovar.engine.run.Runs;

/**
 * The threads of one chain. Each takes the oldest task through all the chain's steps. They are the chain's own, since
 * they wait at turnstiles and full hops, and they start only when there is a second task.
 */
final class Workers {
    private final Chain chain;
    private final int limit;
    private final Turnstile done;
    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private final List<Thread> threads = new ArrayList<>();
    private long issued;
    private boolean closed;

    Workers(Chain chain, int limit) {
        this.chain = chain;
        this.limit = limit;
        done = new Turnstile(chain);
    }

    /** One thread at a time submits. A light task is not worth handing over. */
    void submit(Consumer<Ticket> task, boolean light) {
        Stopwatch.uncharged(() -> issue(task, light));
    }

    private void issue(Consumer<Ticket> task, boolean light) {
        chain.execution().passGate();
        chain.checkRunning();
        Ticket ticket = new Ticket(issued++, chain.length());
        if (light || limit == 1 || ticket.number() == 0) {
            run(task, ticket);
            chain.checkRunning();
        } else {
            enqueue(() -> run(task, ticket));
            helpWhileMoreThan(limit);
        }
    }

    void drain() {
        Stopwatch.uncharged(() -> helpWhileMoreThan(0));
        done.enter(issued);
    }

    /** Waits for the threads, which end once the chain is drained or halted. */
    void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        threads.forEach(Runs::joinUninterruptibly);
    }

    synchronized void wake() {
        notifyAll();
        done.wake();
    }

    /** The submitter works rather than waits, so that no core changes threads and none has to be woken. */
    private void helpWhileMoreThan(int waiting) {
        for (Runnable task = takeBeyond(waiting); task != null; task = takeBeyond(waiting)) {
            task.run();
        }
    }

    private synchronized Runnable takeBeyond(int waiting) {
        if (tasks.size() <= waiting) {
            return null;
        }
        chain.checkRunning();
        return tasks.poll();
    }

    private synchronized void enqueue(Runnable task) {
        tasks.add(task);
        if (threads.size() < limit - 1) {
            threads.add(chain.startThread("worker " + threads.size(), this::work));
        }
        notifyAll();
    }

    private void work() {
        for (Runnable task = take(); task != null; task = take()) {
            task.run();
        }
    }

    private synchronized Runnable take() {
        while (tasks.isEmpty() && !closed) {
            chain.waitOn(this, 0);
        }
        chain.checkRunning();
        return tasks.poll();
    }

    private void run(Consumer<Ticket> task, Ticket ticket) {
        try {
            task.accept(ticket);
            done.leave(ticket.number(), 0);
            chain.execution().reportProgress();
        } catch (StepFailure failure) {
            // Earlier rows go first, so that the same error is reported however the threads are timed.
            done.enter(ticket.number());
            chain.fail(failure);
        }
    }
}
