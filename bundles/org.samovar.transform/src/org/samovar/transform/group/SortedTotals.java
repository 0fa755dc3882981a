package org.samovar.transform.group;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.rows.RowOrder;
import org.samovar.engine.rows.Sorter;
import org.samovar.engine.step.Source;

/** Groups any number of rows by sorting them, and then puts the groups back into the order of their first rows. */
final class SortedTotals {
    private final HashedTotals.Layout layout;
    private final Workspace workspace;
    private final Schema numbered;
    private final Keys keys;
    private final Sorter byKey;
    private final RowOrder order;

    SortedTotals(HashedTotals.Layout layout, Workspace workspace) {
        this.layout = layout;
        this.workspace = workspace;
        numbered = layout.schema().plus(RowOrder.POSITION);
        keys = new Keys(numbered, layout.keys(), workspace.conversions());
        byKey = new Sorter(workspace, numbered, keys);
        order = new RowOrder(Totals.schemaOf(layout.measures()), workspace);
    }

    void add(Batch rows) {
        if (rows.size() > 0) {
            byKey.add(byKey.prepare(rows.plus(order.nextPositions(rows.size()))));
        }
    }

    void finish(Source out) {
        List<Measure> measures = new ArrayList<>(layout.measures());
        measures.add(Measure.carrying(numbered, numbered.size() - 1, false, workspace.conversions()));
        Runs runs = new RunTotals(keys, measures, false, workspace);
        byKey.finish(piece -> runs.add(runs.prepare(piece.make()), order::add));
        runs.end(order::add);
        order.finish(piece -> out.emitLater(piece::make));
    }
}
