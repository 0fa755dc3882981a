package org.samovar.text.output;

import java.io.Closeable;
import java.io.IOException;
import org.samovar.core.column.Batch;
import org.samovar.engine.step.common.Lines;

/** Decides which file each line goes to. Closing it leaves whole files, also if the run has failed. */
interface Destination extends Closeable {
    /** Called before any row. */
    default void start() throws IOException {}

    /** Compresses the lines of so many rows ahead of their turn, on any thread. Null if that is of no use. */
    default byte[] pack(Lines lines, int rows) {
        return null;
    }

    /** The last argument is the result of {@link #pack}. */
    void write(Batch rows, Lines lines, byte[] packed) throws IOException;

    /** Writes what follows the last row. */
    void finish() throws IOException;
}
