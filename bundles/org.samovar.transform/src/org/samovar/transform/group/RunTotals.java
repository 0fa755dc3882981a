package org.samovar.transform.group;

import java.util.List;
import java.util.function.Consumer;
import org.samovar.core.column.Batch;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.Keys;

/** Gives one row for each group of neighbours. */
final class RunTotals extends Runs {
    private final List<Measure> measures;
    private final boolean rowWithoutInput;
    private final Workspace workspace;
    private Totals totals;

    RunTotals(Keys keys, List<Measure> measures, boolean rowWithoutInput, Workspace workspace) {
        super(keys);
        this.measures = measures;
        this.rowWithoutInput = rowWithoutInput;
        this.workspace = workspace;
        totals = new Totals(measures, workspace);
    }

    @Override
    void continueStretch(Batch rows, int from) {
        totals.add(rows, new int[rows.size()], from, rows.size());
    }

    @Override
    void endStretch(Batch rows, int[] groups, int to, int groupCount, Consumer<Batch> out) {
        totals.allow(groupCount);
        totals.add(rows, groups, 0, to);
        out.accept(totals.results(0, groupCount));
        totals = new Totals(measures, workspace);
    }

    @Override
    void finishWithoutRows(Consumer<Batch> out) {
        if (rowWithoutInput) {
            out.accept(totals.results(0, 1));
        }
    }
}
