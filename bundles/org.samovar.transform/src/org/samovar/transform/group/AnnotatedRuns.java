package org.samovar.transform.group;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.rows.RowBuffer;

/** Passes every row on with its group's totals, once that group is complete. */
final class AnnotatedRuns extends Runs {
    private final List<Measure> runningMeasures = new ArrayList<>();
    private final List<Measure> groupMeasures = new ArrayList<>();
    private final Workspace workspace;

    /** The rows of the group that spans batches, with their running values. */
    private final RowBuffer waiting;

    /** From the input's fields, the running values and the totals, to the order of the settings. */
    private final int[] outputOrder;

    private Totals running;
    private Totals totals;

    /** A field to add: the result for the group's rows so far, or for all of them. */
    record Annotation(Measure measure, boolean isRunning) {}

    AnnotatedRuns(Schema input, Keys keys, List<Annotation> annotations, Workspace workspace) {
        super(keys);
        this.workspace = workspace;
        for (Annotation annotation : annotations) {
            (annotation.isRunning() ? runningMeasures : groupMeasures).add(annotation.measure());
        }
        outputOrder = new int[input.size() + annotations.size()];
        int nextRunning = 0;
        int nextTotal = input.size() + runningMeasures.size();
        for (int i = 0; i < outputOrder.length; i++) {
            boolean isTotal =
                    i >= input.size() && !annotations.get(i - input.size()).isRunning();
            outputOrder[i] = isTotal ? nextTotal++ : nextRunning++;
        }
        waiting = new RowBuffer(
                workspace, input.plus(Totals.schemaOf(runningMeasures).fields()));
        startStretch();
    }

    private void startStretch() {
        running = new Totals(runningMeasures, workspace);
        totals = new Totals(groupMeasures, workspace);
    }

    @Override
    void continueStretch(Batch rows, int from) {
        waiting.add(add(rows, new int[rows.size()], from, rows.size()));
    }

    @Override
    void endStretch(Batch rows, int[] groups, int to, int groupCount, Consumer<Batch> out) {
        running.allow(groupCount);
        totals.allow(groupCount);
        Batch last = add(rows, groups, 0, to);
        Batch results = totals.results(0, groupCount);
        for (Batch earlier = waiting.poll(); earlier != null; earlier = waiting.poll()) {
            emit(earlier, results, new int[earlier.size()], out);
        }
        if (to > 0) {
            emit(last, results, groups, out);
        }
        startStretch();
    }

    @Override
    void finishWithoutRows(Consumer<Batch> out) {
        waiting.clear();
    }

    private Batch add(Batch rows, int[] groups, int from, int to) {
        totals.add(rows, groups, from, to);
        return rows.slice(from, to).plus(running.addRunning(rows, groups, from, to));
    }

    private void emit(Batch rows, Batch results, int[] groups, Consumer<Batch> out) {
        out.accept(rows.plus(results.select(groups, rows.size())).project(outputOrder));
    }
}
