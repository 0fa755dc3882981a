package org.samovar.tests.net;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** What goes wrong in the middle of a transfer. */
final class Fault implements AutoCloseable {
    /** Well past any handshake, and well before the end of the tests' large content. */
    static final int AFTER_BYTES = 150_000;

    private final CountDownLatch struck = new CountDownLatch(1);
    private final CountDownLatch over = new CountDownLatch(1);
    private volatile Kind kind = Kind.NONE;

    enum Kind {
        NONE,
        CUT,
        STALL
    }

    void set(Kind chosen) {
        kind = chosen;
    }

    boolean isSet() {
        return kind != Kind.NONE;
    }

    /** Returns when the connection is to be cut. */
    void strike() {
        struck.countDown();
        try {
            if (kind == Kind.STALL) {
                over.await();
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    void awaitStrike() throws InterruptedException {
        assertTrue(struck.await(30, TimeUnit.SECONDS), "The transfer never got half way");
    }

    @Override
    public void close() {
        over.countDown();
    }
}
