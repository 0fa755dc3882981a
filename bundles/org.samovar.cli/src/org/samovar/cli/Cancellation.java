package org.samovar.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.samovar.engine.Run;

/**
 * Cancels the run on request, and on Ctrl+C and SIGTERM. After a signal it holds the JVM back until it is closed, so
 * that the run can clean up; the JVM then exits with 128 plus the signal's number.
 */
final class Cancellation implements Runnable, AutoCloseable {
    /** A step may be stuck in a call that nothing interrupts, such as opening a pipe that nobody feeds. */
    private static final long PATIENCE_SECONDS = 20;

    private final Thread hook = new Thread(this, "Samovar shutdown");
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile Runnable cancel = () -> {};
    private volatile boolean requested;

    Cancellation() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    void watch(Run started) {
        onRequest(started::cancel);
    }

    /** For a thread that makes one run after another. */
    void watch(Thread runner) {
        onRequest(runner::interrupt);
    }

    private void onRequest(Runnable action) {
        cancel = action;
        if (requested) {
            action.run();
        }
    }

    void request() {
        requested = true;
        cancel.run();
    }

    boolean isRequested() {
        return requested;
    }

    @Override
    public void run() {
        request();
        try {
            closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            closed.countDown();
        }
    }
}
