package org.samovar.engine.step.document;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.RowErrors;
import org.samovar.core.value.ValueType;

/** A field's values as a document has them, which may be of several types. Each type has a lane of its own. */
final class MixedColumn {
    private static final ValueType[] TYPES = ValueType.values();

    private final ColumnBuilder[] lanes = new ColumnBuilder[TYPES.length];
    private final int capacity;
    /** For each row, its type's ordinal plus one, or 0 for a null; and its place in that lane. */
    private byte[] kinds;

    private int[] places;

    MixedColumn(int capacity) {
        this.capacity = capacity;
        kinds = new byte[capacity];
        places = new int[capacity];
    }

    /** The caller adds the row's value to the result. */
    ColumnBuilder laneFor(int row, ValueType type) {
        makeRoom(row + 1);
        if (lanes[type.ordinal()] == null) {
            lanes[type.ordinal()] = ColumnBuilder.of(type, capacity);
        }
        kinds[row] = (byte) (type.ordinal() + 1);
        places[row] = lanes[type.ordinal()].size();
        return lanes[type.ordinal()];
    }

    void clearFrom(int row) {
        Arrays.fill(kinds, Math.min(row, kinds.length), kinds.length, (byte) 0);
    }

    Column convert(ReadField field, int size, RowErrors errors) {
        makeRoom(size);
        Column[] converted = new Column[TYPES.length + 1];
        int used = 0;
        for (int lane = 0; lane < lanes.length; lane++) {
            if (lanes[lane] != null) {
                converted[lane + 1] = convertLane(lane, field, size, errors);
                used = used == 0 ? lane + 1 : -1;
            }
        }
        if (used > 0) {
            int[] picks = new int[size];
            Arrays.setAll(picks, row -> kinds[row] == 0 ? -1 : places[row]);
            return converted[used].gather(picks, size);
        }
        ColumnBuilder merged = ColumnBuilder.of(field.field().type(), size);
        for (int row = 0; row < size; row++) {
            if (kinds[row] == 0) {
                merged.addNull();
            } else {
                merged.addFrom(converted[kinds[row]], places[row]);
            }
        }
        return merged.build();
    }

    /** A lane may hold values that were replaced or taken back, and their problems do not count. */
    private Column convertLane(int lane, ReadField field, int size, RowErrors errors) {
        Map<Integer, String> problems = new HashMap<>();
        Column values = field.converters()
                .apply(TYPES[lane])
                .convert(lanes[lane].build(), (place, _, problem) -> problems.put(place, problem));
        for (int row = 0; row < size && !problems.isEmpty(); row++) {
            if (kinds[row] == lane + 1 && problems.containsKey(places[row])) {
                errors.add(row, field.field().name(), problems.get(places[row]));
            }
        }
        return values;
    }

    private void makeRoom(int rows) {
        if (rows > kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * rows);
            places = Arrays.copyOf(places, 2 * rows);
        }
    }
}
