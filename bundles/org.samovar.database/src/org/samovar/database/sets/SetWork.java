package org.samovar.database.sets;

import org.samovar.core.column.Batch;

/** What a step does in its database for some rows at once. A set of one row defines the meaning. */
@FunctionalInterface
public interface SetWork {
    /** If this throws, its changes are taken back and it is called with fewer rows, until the bad row stands alone. */
    void apply(Batch rows, Outcome outcome);

    /**
     * Whether these rows may go as one set.
     *
     * @param tolerant whether the run goes on after a bad row, so that a failed set must leave no trace
     */
    default boolean takesTogether(Batch rows, boolean tolerant) {
        return false;
    }

    /** False if a failed set cannot be taken back, and so must fail the run as a whole. */
    default boolean canBeUndone() {
        return true;
    }

    /** Called when the first rows are there, or when it is clear that none will come. */
    default void start(boolean hasRows) {}

    /** Called after a failure, to forget what has been taken back. */
    default void forget() {}
}
