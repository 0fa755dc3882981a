package org.samovar.engine.step;

import java.io.IOException;
import org.samovar.core.column.Batch;

/** A running step, in one of the four natures of {@link Plan.Nature}. No operator is given an empty batch. */
public sealed interface Operator {
    /** Keeps no state between batches, since several threads call it at once. */
    @FunctionalInterface
    non-sealed interface PerRow extends Operator {
        void process(Batch batch, Output out) throws IOException;
    }

    /** Does most of its work on each batch alone, and merges the parts in order: sorts, groups and file writers. */
    non-sealed interface Partwise<T> extends Operator {
        /** Several threads call this at once. */
        T prepare(Batch batch) throws IOException;

        /** Called for one part at a time, in the order of the rows. */
        void merge(T part, Output out) throws IOException;

        /** Called after the last part, unless the run has stopped. */
        default void finish(Source out) throws IOException {}
    }

    /** Has state or effects. It gets one batch at a time, in order, though not always on the same thread. */
    @FunctionalInterface
    non-sealed interface Sequential extends Operator {
        void process(Batch batch, Output out) throws IOException;

        /** Called after the last batch, unless the run has stopped. */
        default void finish(Source out) throws IOException {}
    }

    /** Runs its own loop. Input that it leaves unread is dropped. */
    @FunctionalInterface
    non-sealed interface Pulling extends Operator {
        void run(StepRun run, Source out) throws IOException;
    }
}
