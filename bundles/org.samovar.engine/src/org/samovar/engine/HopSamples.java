package org.samovar.engine;

import java.util.Optional;
import org.samovar.core.file.Location;
import org.samovar.engine.run.Reservoir;
import org.samovar.engine.run.Reservoirs;

/** A random sample of the rows that go down each hop of a run. Any thread may read it, also while rows flow. */
public final class HopSamples {

    private static final int USUAL_ROWS = 1000;
    private static final long USUAL_BYTES = 32 << 20;

    private final Reservoirs reservoirs;

    /** Up to 1,000 rows of each hop, in 32 MB or a 64th of the heap, whichever is less. */
    public HopSamples() {
        this(USUAL_ROWS, Math.min(USUAL_BYTES, Runtime.getRuntime().maxMemory() / 64));
    }

    /** The hops share the bytes equally, so wide rows or many hops give smaller samples. */
    public HopSamples(int rowsPerHop, long bytes) {
        if (rowsPerHop < 1 || bytes < 1) {
            throw new IllegalArgumentException("Sizes must be positive");
        }
        reservoirs = new Reservoirs(rowsPerHop, bytes);
    }

    /** Over all copies of the steps, and all runs of the transformation. Empty if the hop has been in none of them. */
    public Optional<HopSample> of(Location transformation, String from, String to) {
        return reservoirs.find(transformation, from, to).map(Reservoir::snapshot);
    }

    Reservoirs reservoirs() {
        return reservoirs;
    }
}
