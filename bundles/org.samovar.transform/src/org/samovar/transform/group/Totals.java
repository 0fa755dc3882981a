package org.samovar.transform.group;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.UnparsedColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.memory.Workspace;

/** The accumulators of several measures, for groups that are numbered from 0. */
final class Totals {
    private final List<Measure> measures;
    private final Workspace workspace;
    private final List<Accumulator> accumulators = new ArrayList<>();
    private int capacity;

    Totals(List<Measure> measures, Workspace workspace) {
        this.measures = measures;
        this.workspace = workspace;
        for (Measure measure : measures) {
            accumulators.add(measure.start().apply(workspace));
        }
        allow(1);
    }

    static Schema schemaOf(List<Measure> measures) {
        Schema schema = Schema.EMPTY;
        for (Measure measure : measures) {
            schema = schema.plus(measure.field());
        }
        return schema;
    }

    /** Makes room for this many groups. */
    void allow(int groups) {
        if (groups > capacity) {
            capacity = Math.max(groups, capacity + capacity / 2);
            for (Accumulator accumulator : accumulators) {
                accumulator.resize(capacity);
            }
        }
    }

    void add(Batch rows, int[] groups, int from, int to) {
        if (from < to) {
            for (Accumulator accumulator : accumulators) {
                accumulator.add(rows, groups, from, to);
            }
        }
    }

    /** Adds the rows one by one, and gives the result so far for each. */
    Batch addRunning(Batch rows, int[] groups, int from, int to) {
        return collect(to - from, (accumulator, out) -> {
            for (int row = from; row < to; row++) {
                accumulator.add(rows, groups, row, row + 1);
                accumulator.result(groups[row], out);
            }
        });
    }

    /** One row for each group from {@code from} up to, but without, {@code to}. */
    Batch results(int from, int to) {
        return collect(to - from, (accumulator, out) -> {
            for (int group = from; group < to; group++) {
                accumulator.result(group, out);
            }
        });
    }

    long bytes() {
        long bytes = 0;
        for (Accumulator accumulator : accumulators) {
            bytes += accumulator.bytes();
        }
        return bytes;
    }

    private Batch collect(int size, BiConsumer<Accumulator, ColumnBuilder> fill) {
        Column[] columns = new Column[measures.size()];
        for (int i = 0; i < columns.length; i++) {
            Field field = measures.get(i).field();
            ColumnBuilder out = ColumnBuilder.of(field.storage(), size);
            fill.accept(accumulators.get(i), out);
            Column column = replaceNulls(out.build(), measures.get(i).inPlaceOfNull());
            columns[i] = field.isLazy()
                    ? new UnparsedColumn(
                            (BytesColumn) column, workspace.conversions().parser(field.unparsed()))
                    : column;
        }
        return Batch.of(size, columns);
    }

    private static Column replaceNulls(Column column, Object replacement) {
        if (replacement == null || column.nulls() == null) {
            return column;
        }
        ColumnBuilder out = ColumnBuilder.of(column.storage(), column.size());
        for (int row = 0; row < column.size(); row++) {
            if (column.isNull(row)) {
                out.addValue(replacement);
            } else {
                out.addFrom(column, row);
            }
        }
        return out.build();
    }
}
