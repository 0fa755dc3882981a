package org.samovar.engine.schedule;

/** One piece of work on its way through a chain. Its number is its place in the order of the rows. */
final class Ticket {
    private final long number;
    private final long[] rowsByStage;

    Ticket(long number, int stages) {
        this.number = number;
        rowsByStage = new long[stages];
    }

    long number() {
        return number;
    }

    /** The rows that a stage has handled for this ticket so far. */
    long rowsAt(int stage) {
        return rowsByStage[stage];
    }

    void addRows(int stage, long rows) {
        rowsByStage[stage] += rows;
    }
}
