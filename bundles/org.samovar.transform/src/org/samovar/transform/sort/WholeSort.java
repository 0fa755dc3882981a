package org.samovar.transform.sort;

import java.nio.file.Path;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.KeyChanges;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.rows.Sorter;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Source;

/** Sorts all rows together. */
final class WholeSort implements Operator.Partwise<Sorter.Part> {
    private final int[] keyColumns;
    private final boolean unique;
    private final Sorter sorter;
    private final KeyChanges changes;

    WholeSort(Workspace workspace, Schema schema, int[] keyColumns, boolean unique, Path folder) {
        this.keyColumns = keyColumns;
        this.unique = unique;
        Keys keys = new Keys(schema, keyColumns, workspace.conversions());
        sorter = new Sorter(workspace, schema, keys, folder);
        changes = new KeyChanges(keys);
    }

    /** As in Kettle, lazy keys leave a sort as values, while the other lazy fields keep their text. */
    static Batch withParsed(Batch batch, int[] columns) {
        Batch parsed = batch;
        for (int column : columns) {
            parsed = parsed.with(column, batch.column(column));
        }
        return parsed;
    }

    @Override
    public Sorter.Part prepare(Batch batch) {
        return sorter.prepare(withParsed(batch, keyColumns));
    }

    @Override
    public void merge(Sorter.Part part, Output out) {
        sorter.add(part);
    }

    @Override
    public void finish(Source out) {
        if (unique) {
            sorter.finish(piece -> out.inParts(() -> changes.prepare(piece.make()), this::emitFirstRows));
        } else {
            sorter.finish(piece -> out.emitLater(piece::make));
        }
    }

    private void emitFirstRows(KeyChanges.Part part, Output out) {
        out.emit(part.batch().filter(changes.next(part), true));
    }
}
