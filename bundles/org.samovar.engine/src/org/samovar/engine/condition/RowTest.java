package org.samovar.engine.condition;

import java.util.Arrays;
import org.samovar.core.column.Batch;

/** A bound {@link Condition}. Threads may share it. */
@FunctionalInterface
public interface RowTest {
    /** For each row, whether it passes. The array is the caller's own. */
    boolean[] test(Batch batch);

    static RowTest constant(boolean passes) {
        return batch -> {
            boolean[] flags = new boolean[batch.size()];
            Arrays.fill(flags, passes);
            return flags;
        };
    }

    default RowTest negate() {
        return batch -> {
            boolean[] flags = test(batch);
            for (int row = 0; row < flags.length; row++) {
                flags[row] = !flags[row];
            }
            return flags;
        };
    }
}
