package org.samovar.engine.schedule;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Charges a thread's time to the step that it is working for. One thread takes a batch through many steps, so the
 * account changes with each call of a step, and is closed while the thread waits for another.
 */
final class Stopwatch {

    private static final ScopedValue<Stopwatch> OF_THREAD = ScopedValue.newInstance();

    private AtomicLong account;
    private long since;

    private Stopwatch() {}

    /** Gives the calling thread a stopwatch for the length of the work. */
    static void runWithOne(Runnable work) {
        ScopedValue.where(OF_THREAD, new Stopwatch()).run(work);
    }

    /** Charges the time from now on to these nanoseconds, or to none if null. Returns the account to go back to. */
    static AtomicLong charge(AtomicLong nanos) {
        return OF_THREAD.isBound() ? OF_THREAD.get().switchTo(nanos) : null;
    }

    /** Does what is no work of the current step. */
    static void uncharged(Runnable work) {
        AtomicLong before = charge(null);
        try {
            work.run();
        } finally {
            charge(before);
        }
    }

    private AtomicLong switchTo(AtomicLong next) {
        AtomicLong before = account;
        if (next != before) {
            long now = System.nanoTime();
            if (before != null) {
                before.addAndGet(now - since);
            }
            since = now;
            account = next;
        }
        return before;
    }
}
