package org.samovar.engine.memory;

/** The heap that a run's sorts, groups, look-ups and buffers share. Whoever is refused more of it spills to disk. */
public final class MemoryBudget {
    private final long limit;
    private long used;
    private int holders;

    public MemoryBudget(long limit) {
        this.limit = limit;
    }

    /** An empty reservation. */
    public synchronized Reservation reserve() {
        holders++;
        return new Reservation();
    }

    /** One holder's part of the budget. */
    public final class Reservation {
        private long bytes;
        private boolean ended;

        private Reservation() {}

        /**
         * Asks for more. A small share is granted even when the budget is spent, so that a late holder is not left to
         * spill row by row; all such shares add a quarter to the budget.
         */
        public boolean tryGrow(long more) {
            synchronized (MemoryBudget.this) {
                boolean granted = used + more <= limit || bytes + more <= limit / (4L * Math.max(1, holders));
                if (granted) {
                    resize(bytes + more);
                }
                return granted;
            }
        }

        /** States what is held, without asking: for giving memory back, and for what cannot be spilled. */
        public void resize(long total) {
            synchronized (MemoryBudget.this) {
                used += total - bytes;
                bytes = total;
            }
        }

        public long bytes() {
            synchronized (MemoryBudget.this) {
                return bytes;
            }
        }

        boolean hasEnded() {
            synchronized (MemoryBudget.this) {
                return ended;
            }
        }

        /** Gives everything back for good. */
        public void end() {
            synchronized (MemoryBudget.this) {
                resize(0);
                holders -= ended ? 0 : 1;
                ended = true;
            }
        }
    }
}
