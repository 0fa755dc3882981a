package org.samovar.engine.rows;

import java.util.List;
import org.samovar.engine.memory.SpillFile;

/** Sorted records on disk, as blocks of whole records. */
record SortedRun(SpillFile file, List<Block> blocks) {
    /** Where a page was written. */
    record Block(long position, int length) {
        static Block write(Page page, SpillFile file) {
            return new Block(file.append(page.data(), 0, page.length()), page.length());
        }
    }

    /** The memory that reading this run takes. */
    int largestBlock() {
        int largest = 0;
        for (Block block : blocks) {
            largest = Math.max(largest, block.length);
        }
        return largest;
    }
}
