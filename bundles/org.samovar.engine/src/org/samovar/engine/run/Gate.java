package org.samovar.engine.run;

/** Holds a paused run back: each batch and each job entry passes it first. */
public final class Gate {
    private volatile boolean closed;

    public synchronized void setClosed(boolean value) {
        closed = value;
        notifyAll();
    }

    public void pass() throws InterruptedException {
        if (closed) {
            awaitOpening();
        }
    }

    private synchronized void awaitOpening() throws InterruptedException {
        while (closed) {
            wait();
        }
    }
}
