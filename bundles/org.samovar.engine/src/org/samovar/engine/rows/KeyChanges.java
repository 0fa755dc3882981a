package org.samovar.engine.rows;

import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;

/** Finds the rows of a stream whose key differs from that of the row before. The very first row is one of them. */
public final class KeyChanges {
    private final Keys keys;
    private BytesColumn previous;

    /** A batch whose rows have been compared with each other, but not yet with the batch before. */
    public static final class Part {
        private final Batch batch;
        private final BytesColumn keys;
        private final boolean[] changes;

        private Part(Batch batch, BytesColumn keys, boolean[] changes) {
            this.batch = batch;
            this.keys = keys;
            this.changes = changes;
        }

        public Batch batch() {
            return batch;
        }

        public BytesColumn keys() {
            return keys;
        }
    }

    public KeyChanges(Keys keys) {
        this.keys = keys;
    }

    /** Several threads may call this at once. The batch is not empty. */
    public Part prepare(Batch batch) {
        BytesColumn encoded = keys.encode(batch);
        boolean[] changes = new boolean[batch.size()];
        for (int row = 1; row < changes.length; row++) {
            changes[row] = Keys.compare(encoded, row - 1, encoded, row) != 0;
        }
        return new Part(batch, encoded, changes);
    }

    /** Takes the parts in order, and gives a flag for each row. */
    public boolean[] next(Part part) {
        part.changes[0] = previous == null || Keys.compare(previous, previous.size() - 1, part.keys, 0) != 0;
        previous = part.keys;
        return part.changes;
    }
}
