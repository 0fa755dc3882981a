package org.samovar.script.javascript;

import java.util.Arrays;
import org.samovar.core.column.Batch;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.engine.step.Output;
import org.samovar.script.JavaValues;

/** Collects the rows that a script makes of one batch. */
final class ScriptOutput {
    private final RowLayout layout;
    private final Batch input;
    private final Output out;
    private final ColumnBuilder[] builders;
    private final Object[] checked;
    private final int capacity;
    private int[] sources;
    private int size;

    ScriptOutput(RowLayout layout, Batch input, Output out) {
        this.layout = layout;
        this.input = input;
        this.out = out;
        builders = new ColumnBuilder[layout.written().length];
        checked = new Object[builders.length];
        capacity = Math.max(input.size(), 256);
        startAnew();
    }

    private void startAnew() {
        Arrays.setAll(
                builders,
                i -> ColumnBuilder.of(layout.output().field(layout.written()[i]).type(), capacity));
        sources = new int[capacity];
        size = 0;
    }

    /** The source is the row of the input that gives the fields which are not written. */
    void add(Object[] row, int source) {
        for (int i = 0; i < checked.length; i++) {
            int field = layout.written()[i];
            checked[i] = field < row.length
                    ? JavaValues.stored(row[field], layout.output().field(field))
                    : null;
        }
        for (int i = 0; i < checked.length; i++) {
            builders[i].addValue(checked[i]);
        }
        sources[size++] = source;
        if (size == capacity) {
            Rhino.escaping(this::flush);
        }
    }

    void flush() {
        if (size > 0) {
            boolean same = !layout.reachesRow() && size == input.size();
            Batch rows = layout.reachesRow() ? Batch.of(size) : same ? input : input.select(sources, size);
            for (int i = 0; i < builders.length; i++) {
                int field = layout.written()[i];
                rows = field < rows.width() ? rows.with(field, builders[i].build()) : rows.plus(builders[i].build());
            }
            startAnew();
            out.emit(rows);
        }
    }
}
