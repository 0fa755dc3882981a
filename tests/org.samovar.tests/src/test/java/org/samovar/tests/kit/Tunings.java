package org.samovar.tests.kit;

import java.nio.file.Path;
import java.util.List;
import org.samovar.engine.Tuning;

/** The sizes under which a result must be the same. */
public final class Tunings {
    private static final long FEW_BYTES = 8;

    private Tunings() {}

    /** Every pair of a batch size, a thread count and an amount of memory. The first is the most like a real run. */
    public static List<Tuning> all(Path spillFolder) {
        Tuning usual = Tuning.forThisMachine();
        return List.of(
                new Tuning(usual.batchRows(), 3, usual.memoryBytes(), usual.hopBytes(), spillFolder),
                new Tuning(3, 1, usual.memoryBytes(), usual.hopBytes(), spillFolder),
                new Tuning(1, 3, usual.memoryBytes(), usual.hopBytes(), spillFolder),
                new Tuning(usual.batchRows(), 1, FEW_BYTES, FEW_BYTES, spillFolder),
                new Tuning(3, 3, FEW_BYTES, FEW_BYTES, spillFolder),
                new Tuning(1, 1, FEW_BYTES, FEW_BYTES, spillFolder));
    }
}
