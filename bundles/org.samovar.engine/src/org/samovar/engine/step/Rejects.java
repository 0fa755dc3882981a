package org.samovar.engine.step;

import java.util.List;
import java.util.TreeMap;
import org.samovar.core.column.Batch;
import org.samovar.core.column.RowErrors;

/** Collects the bad rows of one batch for {@link Output#reject}. */
public final class Rejects implements RowErrors {
    private final String code;
    private final TreeMap<Integer, Reject> byRow = new TreeMap<>();

    /** What the error hop's fields say of one row. */
    public record Reject(int row, long errorCount, String fields, String description, String code) {}

    /** The code is what Kettle writes into the error code field for this step, such as SELECT001. */
    public Rejects(String code) {
        this.code = code;
    }

    @Override
    public void add(int row, String field, String problem) {
        add(new Reject(row, 1, field, problem, code));
    }

    /** Of several reports on one row, the first counts. */
    public void add(Reject reject) {
        byRow.putIfAbsent(reject.row(), reject);
    }

    public boolean isEmpty() {
        return byRow.isEmpty();
    }

    /** In the order of the rows. */
    public List<Reject> all() {
        return List.copyOf(byRow.values());
    }

    /** The batch without the rejected rows. */
    public Batch removeFrom(Batch batch) {
        if (isEmpty()) {
            return batch;
        }
        boolean[] rejected = new boolean[batch.size()];
        for (int row : byRow.keySet()) {
            rejected[row] = true;
        }
        return batch.filter(rejected, false);
    }
}
