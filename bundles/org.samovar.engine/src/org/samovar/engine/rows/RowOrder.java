package org.samovar.engine.rows;

import java.util.function.Consumer;
import org.samovar.core.column.Batch;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.memory.Workspace;

/** Numbers rows before they are sorted for some work, and puts the results back into the order of those numbers. */
public final class RowOrder {
    public static final Field POSITION = Field.of("position", ValueType.INTEGER);

    private final int[] resultFields;
    private final Sorter sorter;
    private long numbered;

    public RowOrder(Schema results, Workspace workspace) {
        resultFields = results.positions();
        Schema schema = results.plus(POSITION);
        sorter = new Sorter(workspace, schema, new Keys(schema, new int[] {results.size()}, workspace.conversions()));
    }

    public LongColumn nextPositions(int count) {
        long[] positions = new long[count];
        for (int i = 0; i < count; i++) {
            positions[i] = numbered++;
        }
        return new LongColumn(positions, null, count);
    }

    /** Takes results in any order, with their positions as one more field. */
    public void add(Batch results) {
        if (results.size() > 0) {
            sorter.add(sorter.prepare(results));
        }
    }

    /** Hands over the results in order, without their positions. */
    public void finish(Consumer<Sorter.Piece> pieces) {
        sorter.finish(piece -> pieces.accept(() -> piece.make().project(resultFields)));
    }
}
