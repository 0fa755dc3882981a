package org.samovar.engine.rows;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.samovar.engine.memory.MemoryBudget;
import org.samovar.engine.memory.SpillFile;
import org.samovar.engine.memory.Workspace;

/** The sorted runs of a sort that does not fit in memory, in the order of its input. They share one file. */
final class SpilledRuns {
    private final Workspace workspace;
    private final Path folder;
    private final int blockBytes;
    private List<SortedRun> runs = new ArrayList<>();
    private SpillFile file;

    SpilledRuns(Workspace workspace, Path folder) {
        this.workspace = workspace;
        this.folder = folder;
        blockBytes = Math.clamp(workspace.tuning().memoryBytes() / 1024, 4 << 10, 256 << 10);
    }

    boolean isEmpty() {
        return runs.isEmpty();
    }

    void add(SortedPages sorted) {
        if (file == null) {
            file = workspace.spillFile(folder);
        }
        int[] cuts = sorted.cuts(Integer.MAX_VALUE, blockBytes);
        SortedRun.Block[] blocks = new SortedRun.Block[cuts.length - 1];
        Parallel.forEach(blocks.length, RadixSort.threadsFor(workspace, sorted.size()), i -> {
            workspace.checkRunning();
            blocks[i] = SortedRun.Block.write(sorted.gather(cuts[i], cuts[i + 1]), file);
        });
        runs.add(new SortedRun(file, List.of(blocks)));
    }

    /** Merges neighbours until the memory suffices to read all the runs that are left at once. */
    RunMerger merge(MemoryBudget.Reservation memory, int shared) {
        while (reserveFrom(0, memory) < runs.size()) {
            SpillFile target = workspace.spillFile(folder);
            List<SortedRun> longer = new ArrayList<>();
            for (int from = 0; from < runs.size(); ) {
                int to = reserveFrom(from, memory);
                longer.add(write(new RunMerger(runs.subList(from, to), shared), target));
                from = to;
            }
            file.discard();
            file = target;
            runs = longer;
        }
        return new RunMerger(runs, shared);
    }

    void clear() {
        file.discard();
        file = null;
        runs = new ArrayList<>();
    }

    /** Reserves memory to read as many runs as the budget allows, but at least two. Returns where they end. */
    private int reserveFrom(int from, MemoryBudget.Reservation memory) {
        memory.resize(0);
        int to = from;
        while (to < runs.size() && (memory.tryGrow(runs.get(to).largestBlock()) || to < from + 2)) {
            to++;
        }
        return to;
    }

    private SortedRun write(RunMerger merger, SpillFile target) {
        List<SortedRun.Block> blocks = new ArrayList<>();
        while (merger.hasNext()) {
            workspace.checkRunning();
            blocks.add(SortedRun.Block.write(merger.next(Integer.MAX_VALUE, blockBytes), target));
        }
        return new SortedRun(target, blocks);
    }
}
