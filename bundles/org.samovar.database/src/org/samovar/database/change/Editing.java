package org.samovar.database.change;

import java.util.function.Supplier;
import org.samovar.core.column.Batch;
import org.samovar.database.sets.Outcome;
import org.samovar.database.sets.SetWork;

/** The work of a step that does something to one table for each row. */
final class Editing implements SetWork {
    private final Supplier<TableEditor> opening;
    private final Action action;
    private TableEditor editor;

    /** What the step does for a set, whose statements are sent after it. */
    @FunctionalInterface
    interface Action {
        void edit(TableEditor editor, Batch rows, Outcome outcome);
    }

    /** The table is first looked at when a row comes, since an earlier step may create it. */
    Editing(Supplier<TableEditor> opening, Action action) {
        this.opening = opening;
        this.action = action;
    }

    @Override
    public boolean takesTogether(Batch rows, boolean tolerant) {
        return editor().takesSets(tolerant);
    }

    @Override
    public void apply(Batch rows, Outcome outcome) {
        editor().start(rows);
        action.edit(editor, rows, outcome);
        editor.finish();
    }

    private TableEditor editor() {
        editor = editor == null ? opening.get() : editor;
        return editor;
    }
}
