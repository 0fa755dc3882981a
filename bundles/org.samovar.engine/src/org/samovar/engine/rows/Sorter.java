package org.samovar.engine.rows;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.memory.Workspace;

/** A stable sort of any number of rows. What exceeds the budget is spilled in sorted runs, which are merged. */
public final class Sorter {
    private static final int BATCH_BYTES = 1 << 20;
    private static final int MOST_ROWS_IN_MEMORY = 1 << 30;

    private final Workspace workspace;
    private final Keys keys;
    private final RowCodec codec;
    private final MemoryBudget.Reservation memory;
    private final SpilledRuns runs;
    private Pages pages;

    /** What all keys so far start with; null before the first. */
    private byte[] sharedPrefix;

    /** The encoded keys and rows of one batch. */
    public static final class Part {
        private final BytesColumn keys;
        private final BytesColumn rows;

        private Part(BytesColumn keys, BytesColumn rows) {
            this.keys = keys;
            this.rows = rows;
        }
    }

    /** Makes one batch of the sorted rows, which is never empty. Pieces may run on any threads, at once or late. */
    @FunctionalInterface
    public interface Piece {
        Batch make();
    }

    public Sorter(Workspace workspace, Schema schema, Keys keys) {
        this(workspace, schema, keys, workspace.tuning().spillFolder());
    }

    public Sorter(Workspace workspace, Schema schema, Keys keys, Path spillFolder) {
        this.workspace = workspace;
        this.keys = keys;
        codec = new RowCodec(schema, workspace.conversions());
        memory = workspace.reserve();
        runs = new SpilledRuns(workspace, spillFolder);
        pages = new Pages(workspace.tuning().memoryBytes());
    }

    /** Several threads may call this at once. */
    public Part prepare(Batch batch) {
        return new Part(keys.encode(batch), codec.encode(batch));
    }

    /** Takes one part at a time. Rows with equal keys keep the order in which they are added. */
    public void add(Part part) {
        narrowSharedPrefix(part.keys);
        pages.add(part.keys, part.rows);
        long needed = pages.bytes() + (long) RadixSort.WORKING_BYTES_PER_RECORD * pages.count();
        if (!memory.tryGrow(needed - memory.bytes()) || pages.count() > MOST_ROWS_IN_MEMORY) {
            spill();
        }
    }

    /**
     * Hands over the sorted rows in order, as in {@code finish(piece -> out.emitLater(piece::make))}. Afterwards the
     * sorter has given back its memory and disk, and is empty.
     */
    public void finish(Consumer<Piece> pieces) {
        if (!runs.isEmpty()) {
            finishFromDisk(pieces);
        } else if (pages.count() > 0) {
            finishFromMemory(pieces);
        }
        memory.resize(0);
        sharedPrefix = null;
    }

    private void finishFromMemory(Consumer<Piece> pieces) {
        SortedPages sorted = takeSorted();
        memory.resize(sorted.bytes());
        int[] cuts = sorted.cuts(workspace.tuning().batchRows(), BATCH_BYTES);
        for (int i = 1; i < cuts.length; i++) {
            int from = cuts[i - 1];
            int to = cuts[i];
            workspace.checkRunning();
            pieces.accept(() -> decode(sorted.gather(from, to)));
        }
    }

    private void finishFromDisk(Consumer<Piece> pieces) {
        spill();
        RunMerger merger = runs.merge(memory, sharedPrefix.length);
        while (merger.hasNext()) {
            workspace.checkRunning();
            Page page = merger.next(workspace.tuning().batchRows(), BATCH_BYTES);
            pieces.accept(() -> decode(page));
        }
        runs.clear();
    }

    private Batch decode(Page page) {
        return codec.decode(page.data(), page.rowStarts());
    }

    private void spill() {
        if (pages.count() > 0) {
            runs.add(takeSorted());
        }
        memory.resize(0);
    }

    private SortedPages takeSorted() {
        Pages full = pages;
        pages = new Pages(workspace.tuning().memoryBytes());
        return new SortedPages(full, RadixSort.sort(workspace, full, sharedPrefix.length));
    }

    private void narrowSharedPrefix(BytesColumn added) {
        if (sharedPrefix == null && added.size() > 0) {
            sharedPrefix = added.bytes(0);
        }
        for (int row = 0; row < added.size() && sharedPrefix.length > 0; row++) {
            int length = sharedPrefix.length;
            int same = Arrays.mismatch(sharedPrefix, 0, length, added.data(), added.starts()[row], added.ends()[row]);
            if (same >= 0 && same < length) {
                sharedPrefix = Arrays.copyOf(sharedPrefix, same);
            }
        }
    }
}
