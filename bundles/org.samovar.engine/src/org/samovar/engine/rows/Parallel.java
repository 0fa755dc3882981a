package org.samovar.engine.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;

/** Runs numbered tasks on the calling thread and some more, all of which have ended when it returns. */
final class Parallel implements Runnable {
    private final int tasks;
    private final IntConsumer task;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicReference<Throwable> failure = new AtomicReference<>();

    private Parallel(int tasks, IntConsumer task) {
        this.tasks = tasks;
        this.task = task;
    }

    /** The first failure stops the other threads after their current task, and is thrown here. */
    static void forEach(int tasks, int threads, IntConsumer task) {
        Parallel work = new Parallel(tasks, task);
        List<Thread> started = new ArrayList<>();
        try {
            for (int i = 1; i < Math.min(threads, tasks); i++) {
                Thread thread = new Thread(work, "samovar-sort-" + i);
                thread.start();
                started.add(thread);
            }
            work.run();
        } finally {
            join(started);
        }
        if (work.failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
        if (work.failure.get() instanceof Error error) {
            throw error;
        }
    }

    @Override
    public void run() {
        try {
            for (int i = next.getAndIncrement(); i < tasks && failure.get() == null; i = next.getAndIncrement()) {
                task.accept(i);
            }
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
        }
    }

    private static void join(List<Thread> threads) {
        boolean interrupted = false;
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException _) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
