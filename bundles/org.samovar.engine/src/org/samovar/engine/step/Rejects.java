package org.samovar.engine.step;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.samovar.core.column.Batch;
import org.samovar.core.column.RowErrors;

/** Collects the bad rows of one batch for {@link Output#reject}. */
public final class Rejects implements RowErrors {
    private final String code;
    private final TreeMap<Integer, List<Reject>> byRow = new TreeMap<>();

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
        if (!byRow.containsKey(reject.row())) {
            addAnother(reject);
        }
    }

    /** The row goes down the error hop once for each such report. */
    public void addAnother(Reject reject) {
        byRow.computeIfAbsent(reject.row(), _ -> new ArrayList<>(1)).add(reject);
    }

    public boolean isEmpty() {
        return byRow.isEmpty();
    }

    /** In the order of the rows. */
    public List<Reject> all() {
        return byRow.values().stream().flatMap(List::stream).toList();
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
