package org.samovar.engine.memory;

import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.engine.Tuning;

/** The memory and spill files of one step. What it has not given back is released when it ends. */
public final class Workspace {
    private final MemoryBudget budget;
    private final Tuning tuning;
    private final Conversions conversions;
    private final Runnable stopCheck;
    private final Queue<Runnable> releases = new ConcurrentLinkedQueue<>();

    /** The stop check throws once the run has stopped. */
    public Workspace(MemoryBudget budget, Tuning tuning, Conversions conversions, Runnable stopCheck) {
        this.budget = budget;
        this.tuning = tuning;
        this.conversions = conversions;
        this.stopCheck = stopCheck;
    }

    public Tuning tuning() {
        return tuning;
    }

    public Conversions conversions() {
        return conversions;
    }

    public BatchBuilder batchBuilder(Schema schema) {
        return new BatchBuilder(schema, conversions, tuning.batchRows());
    }

    public MemoryBudget.Reservation reserve() {
        MemoryBudget.Reservation reservation = budget.reserve();
        releases.add(reservation::end);
        return reservation;
    }

    public SpillFile spillFile() {
        return spillFile(tuning.spillFolder());
    }

    public SpillFile spillFile(Path folder) {
        SpillFile file = new SpillFile(folder);
        releases.add(file::discard);
        return file;
    }

    /** Throws if the run has stopped. Long work that neither reads nor emits calls it now and then. */
    public void checkRunning() {
        stopCheck.run();
    }

    public void release() {
        for (Runnable release = releases.poll(); release != null; release = releases.poll()) {
            release.run();
        }
    }
}
