package org.samovar.engine.schedule;

import java.util.HashMap;
import java.util.Map;

/**
 * Lets the tickets of a chain do something one at a time, in order. A ticket that has nothing to do here leaves without
 * waiting for its turn.
 */
final class Turnstile {
    private final Chain chain;
    private final Map<Long, Long> leftEarly = new HashMap<>();
    private long turn;
    private long rowsBefore;

    Turnstile(Chain chain) {
        this.chain = chain;
    }

    /** Waits until all earlier tickets have left, and returns the rows that they counted. */
    synchronized long enter(long ticket) {
        while (turn < ticket) {
            Stopwatch.uncharged(() -> chain.waitOn(this, 0));
        }
        return rowsBefore;
    }

    synchronized void leave(long ticket, long rows) {
        if (ticket != turn) {
            leftEarly.put(ticket, rows);
            return;
        }
        for (Long counted = rows; counted != null; counted = leftEarly.remove(turn)) {
            rowsBefore += counted;
            turn++;
        }
        notifyAll();
    }

    synchronized void wake() {
        notifyAll();
    }
}
