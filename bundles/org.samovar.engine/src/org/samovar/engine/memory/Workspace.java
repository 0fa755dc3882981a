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
    private final Queue<MemoryBudget.Reservation> reservations = new ConcurrentLinkedQueue<>();
    private final Queue<SpillFile> files = new ConcurrentLinkedQueue<>();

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
        reservations.removeIf(MemoryBudget.Reservation::hasEnded);
        MemoryBudget.Reservation reservation = budget.reserve();
        reservations.add(reservation);
        return reservation;
    }

    public SpillFile spillFile() {
        return spillFile(tuning.spillFolder());
    }

    public SpillFile spillFile(Path folder) {
        files.removeIf(SpillFile::isDiscarded);
        SpillFile file = new SpillFile(folder);
        files.add(file);
        return file;
    }

    /** Throws if the run has stopped. Long work that neither reads nor emits calls it now and then. */
    public void checkRunning() {
        stopCheck.run();
    }

    public void release() {
        reservations.forEach(MemoryBudget.Reservation::end);
        files.forEach(SpillFile::discard);
    }
}
