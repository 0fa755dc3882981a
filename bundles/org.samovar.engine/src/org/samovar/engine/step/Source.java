package org.samovar.engine.step;

import java.io.IOException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;

/**
 * The output of a step that drives the flow: a pulling step, or one that is finishing. It can hand the making of its
 * batches to other threads. Whichever methods are used, rows arrive in the order of the calls.
 */
public interface Source extends Output {
    /** Gives the layout of a step planned by {@link Plan#pullingUnknown}: once, before any row. */
    void declare(Schema schema);

    /** For a step that {@link SendsApart}. Rows of another layout than the hop has carried so far fail the step. */
    void emitTo(String target, Schema schema, Batch rows);

    /** Has a batch made on any thread, which then takes it through the next steps. It may return before that. */
    default void emitLater(Work<Batch> work) {
        inParts(work, (batch, out) -> out.emit(batch));
    }

    /** Like {@link #emitLater}, with a second phase that is called for one part at a time, in order. */
    <T> void inParts(Work<T> work, Merge<T> merge);

    /** Waits until all the work handed over so far is done. */
    void drain();

    /** Takes rows one by one. They go on when a batch is full, after some milliseconds, or when the step ends. */
    RowWriter rows();

    /** Work that may run on several threads at once. */
    @FunctionalInterface
    interface Work<T> {
        T run() throws IOException;
    }

    /** The ordered phase of {@link Source#inParts}. */
    @FunctionalInterface
    interface Merge<T> {
        void merge(T part, Output out) throws IOException;
    }
}
