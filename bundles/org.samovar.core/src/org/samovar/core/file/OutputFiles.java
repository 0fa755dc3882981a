package org.samovar.core.file;

import java.io.IOException;
import java.io.OutputStream;

/**
 * A step's output files. They are staged: what is written replaces or extends a target only when the engine publishes
 * it. Pipes and devices are written directly.
 */
public interface OutputFiles {
    /**
     * Opens an unbuffered stream, which the caller closes.
     *
     * @param append whether to keep what the target holds, which includes what this run has staged for it
     * @param createFolders whether missing folders are made, or are an error
     */
    OutputStream open(Location target, boolean append, boolean createFolders) throws IOException;

    /**
     * Marks all that has been written to a target so far as a header. When appending, it is left out if the target has
     * content by the time of publishing, so that several writers give one header.
     */
    void endHeader(Location target) throws IOException;

    /** The size that the target would have if it were published now; 0 if there is no such file. */
    long size(Location target) throws IOException;
}
