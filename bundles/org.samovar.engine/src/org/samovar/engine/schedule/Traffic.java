package org.samovar.engine.schedule;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Every wait of one chain for another goes through here, so that it is known who waits for whom. A producer that waits
 * for room in a hop, whose consumer waits in a circle for that same producer, is told to overflow instead.
 */
final class Traffic {
    private final ReentrantLock lock = new ReentrantLock();
    private final List<Wait> waits = new ArrayList<>();

    /** Changes what others may be waiting for. */
    void change(Runnable change) {
        changeAndGet(() -> {
            change.run();
            return null;
        });
    }

    <T> T changeAndGet(Supplier<T> change) {
        lock.lock();
        try {
            T result = change.get();
            wake();
            return result;
        } finally {
            lock.unlock();
        }
    }

    /** Waits for something that one of the given nodes brings about. The condition is tested under the lock. */
    void await(Node waiter, List<Node> others, BooleanSupplier condition) {
        await(new Wait(waiter.chain(), others, condition, null));
    }

    /** Waits until each of the nodes has ended, or waits for rows that only the waiter can bring. */
    void awaitIdle(Node waiter, List<Node> followers) {
        Chain chain = waiter.chain();
        Wait wait = new Wait(
                chain,
                followers,
                () -> followers.stream()
                        .allMatch(node -> node.hasEnded() || starves(node.chain(), chain, new HashSet<>())),
                null);
        wait.forIdleness = true;
        await(wait);
    }

    private boolean starves(Chain chain, Chain feeder, Set<Chain> seen) {
        if (chain == feeder || !seen.add(chain)) {
            return chain == feeder;
        }
        return waits.stream()
                .filter(wait -> wait.chain == chain && wait.fullLink == null && !wait.forIdleness && !wait.isOver())
                .flatMap(wait -> wait.others.stream())
                .anyMatch(other -> !other.hasEnded() && starves(other.chain(), feeder, seen));
    }

    /** Returns false if there is no room and there never would be. */
    boolean awaitRoom(Link link) {
        return await(new Wait(link.from().chain(), List.of(link.to()), link::hasRoom, link));
    }

    private boolean await(Wait wait) {
        lock.lock();
        try {
            if (!wait.isOver()) {
                waits.add(wait);
                // This wait may be the one that closes a circle.
                wake();
                while (!mayEnd(wait)) {
                    Stopwatch.uncharged(wait.signal::awaitUninterruptibly);
                }
                waits.remove(wait);
            }
            wait.chain.checkRunning();
            return wait.condition.getAsBoolean();
        } finally {
            lock.unlock();
        }
    }

    private void wake() {
        for (Wait wait : waits) {
            if (mayEnd(wait)) {
                wait.signal.signal();
            }
        }
    }

    private boolean mayEnd(Wait wait) {
        return wait.isOver() || wait.fullLink != null && consumerWaitsForProducer(wait);
    }

    /** Every circle has a hop whose consumer wants something other than room. That is the one to overflow. */
    private boolean consumerWaitsForProducer(Wait put) {
        Chain consumer = put.fullLink.to().chain();
        for (Wait wait : waits) {
            if (wait.chain == consumer && wait.fullLink == null && leadsTo(wait, put.chain, new HashSet<>())) {
                return true;
            }
        }
        return false;
    }

    private boolean leadsTo(Wait wait, Chain goal, Set<Wait> seen) {
        if (wait.isOver() || !seen.add(wait)) {
            return false;
        }
        for (Node other : wait.others) {
            if (other.hasEnded()) {
                continue;
            }
            Chain next = other.chain();
            if (next == goal) {
                return true;
            }
            for (Wait onward : waits) {
                if (onward.chain == next && leadsTo(onward, goal, seen)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** One thread's wait. The link is null unless it waits for room. */
    private final class Wait {
        private final Chain chain;
        private final List<Node> others;
        private final BooleanSupplier condition;
        private final Link fullLink;
        private final Condition signal = lock.newCondition();
        private boolean forIdleness;

        Wait(Chain chain, List<Node> others, BooleanSupplier condition, Link fullLink) {
            this.chain = chain;
            this.others = others;
            this.condition = condition;
            this.fullLink = fullLink;
        }

        boolean isOver() {
            return chain.isHalted() || condition.getAsBoolean();
        }
    }
}
