package org.samovar.engine.condition;

import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.RowException;

/** A list of conditions. Each sees only the rows whose outcome it can change, since it may fail on the others. */
record Combination(RowTest first, List<Part> rest) implements RowTest {

    /** Updates the outcome so far. */
    @FunctionalInterface
    interface Part {
        void apply(Batch batch, boolean[] flags);
    }

    static Part and(RowTest test) {
        return (batch, flags) -> decide(test, batch, flags, true);
    }

    static Part or(RowTest test) {
        return (batch, flags) -> decide(test, batch, flags, false);
    }

    static Part xor(RowTest test) {
        return (batch, flags) -> {
            boolean[] others = test.test(batch);
            for (int row = 0; row < flags.length; row++) {
                flags[row] ^= others[row];
            }
        };
    }

    @Override
    public boolean[] test(Batch batch) {
        boolean[] flags = first.test(batch);
        for (Part part : rest) {
            part.apply(batch, flags);
        }
        return flags;
    }

    /** Replaces each flag that equals {@code open} by the test's answer. */
    private static void decide(RowTest test, Batch batch, boolean[] flags, boolean open) {
        int[] rows = new int[flags.length];
        int count = 0;
        for (int row = 0; row < flags.length; row++) {
            rows[count] = row;
            count += flags[row] == open ? 1 : 0;
        }
        if (count == 0) {
            return;
        }
        try {
            boolean[] answers = test.test(count == flags.length ? batch : batch.select(rows, count));
            for (int i = 0; i < count; i++) {
                flags[rows[i]] = answers[i];
            }
        } catch (RowException e) {
            throw new RowException(rows[e.row()], "", e.getMessage());
        }
    }
}
