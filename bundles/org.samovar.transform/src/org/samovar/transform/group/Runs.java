package org.samovar.transform.group;

import java.util.function.Consumer;
import org.samovar.core.column.Batch;
import org.samovar.engine.rows.KeyChanges;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Source;

/**
 * Cuts a stream into groups of neighbours with equal keys. A subclass gets them in stretches: within one, groups are
 * numbered from 0, and at its end all are complete. Only group 0 can span batches.
 */
abstract class Runs implements Operator.Partwise<KeyChanges.Part> {
    private final KeyChanges changes;
    private boolean open;

    Runs(Keys keys) {
        changes = new KeyChanges(keys);
    }

    /** Takes the rows from {@code from} on, which all belong to group 0. More of it may follow. */
    abstract void continueStretch(Batch rows, int from);

    /** Takes the stretch's last rows, which are those before {@code to}. There may be none. */
    abstract void endStretch(Batch rows, int[] groups, int to, int groupCount, Consumer<Batch> out);

    abstract void finishWithoutRows(Consumer<Batch> out);

    @Override
    public final KeyChanges.Part prepare(Batch batch) {
        return changes.prepare(batch);
    }

    @Override
    public final void merge(KeyChanges.Part part, Output out) {
        add(part, out::emit);
    }

    /** A stretch ends where the batch's last group starts, since that group may go on in the next batch. */
    final void add(KeyChanges.Part part, Consumer<Batch> out) {
        boolean[] starts = changes.next(part);
        int[] groups = new int[starts.length];
        int group = open ? 0 : -1;
        int lastStart = 0;
        for (int row = 0; row < groups.length; row++) {
            if (starts[row]) {
                group++;
                lastStart = row;
            }
            groups[row] = group;
        }
        if (group > 0) {
            endStretch(part.batch(), groups, lastStart, group, out);
        }
        continueStretch(part.batch(), lastStart);
        open = true;
    }

    @Override
    public final void finish(Source out) {
        end(out::emit);
    }

    final void end(Consumer<Batch> out) {
        if (open) {
            endStretch(Batch.of(0), new int[0], 0, 1, out);
        } else {
            finishWithoutRows(out);
        }
    }
}
