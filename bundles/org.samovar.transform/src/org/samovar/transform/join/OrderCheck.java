package org.samovar.transform.join;

import java.util.StringJoiner;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.LongBuilder;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.memory.Workspace;
import org.samovar.engine.rows.KeyChanges;
import org.samovar.engine.rows.KeyLog;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.rows.Sorter;
import org.samovar.transform.join.Merge.Sides;

/**
 * Finds out whether a merge has lost a match: that is so if it met a key twice, with rows of the left side one time
 * and rows of the right side another time. Disorder alone is accepted.
 *
 * <p>Keys that rise are only written to a log. The others are late, and are sorted and looked up in that log.
 */
final class OrderCheck {
    /** The keys are looked over whenever their number has grown by this factor, which keeps the total work linear. */
    private static final int GROWTH = 4;

    private final Workspace workspace;
    private final Schema keyFields;
    private final Keys keys;
    private final String leftStep;
    private final String rightStep;
    private final KeyLog rising;

    /** A late key's values, its sides and its row number. */
    private final Schema lateSchema;

    private final RowBuffer late;
    private final BatchBuilder lateKeys;
    private LongBuilder lateSides = new LongBuilder(0);
    private LongBuilder lateRows = new LongBuilder(0);
    private long noted;
    private long due;
    private boolean doubtful;

    OrderCheck(Workspace workspace, Schema keyFields, Keys keys, String leftStep, String rightStep) {
        this.workspace = workspace;
        this.keyFields = keyFields;
        this.keys = keys;
        this.leftStep = leftStep;
        this.rightStep = rightStep;
        rising = new KeyLog(workspace);
        lateSchema = keyFields.plus(Field.of("sides", ValueType.INTEGER)).plus(Field.of("row", ValueType.INTEGER));
        late = new RowBuffer(workspace, lateSchema);
        lateKeys = workspace.batchBuilder(keyFields);
    }

    /** Hears that the merge deals with the key at which an input stands. */
    void note(MergeInput input, Sides sides) {
        noted++;
        if (!rising.addIfGreatest(input.keys(), input.from(), (byte) sides.ordinal())) {
            doubtful = true;
            lateKeys.addRows(input.keyValues(), input.from(), input.from() + 1);
            lateSides.add(sides.ordinal());
            lateRows.add(input.rowNumber());
            if (lateKeys.isFull()) {
                storeLate();
            }
        }
    }

    void verifyIfDue() {
        if (noted >= due) {
            verify();
        }
    }

    /** Fails if a match has been lost so far. */
    void verify() {
        if (doubtful) {
            storeLate();
            Sorter sorter = new Sorter(workspace, lateSchema, keys);
            for (Batch batch : late) {
                sorter.add(sorter.prepare(batch));
            }
            Search search = new Search();
            sorter.finish(piece -> search.through(piece.make()));
            doubtful = false;
            due = GROWTH * noted;
        }
    }

    private void storeLate() {
        late.add(lateKeys.take().plus(lateSides.build(), lateRows.build()));
        lateSides = new LongBuilder(0);
        lateRows = new LongBuilder(0);
    }

    private SamovarException lostMatch(Batch batch, int row, Sides sides) {
        StringJoiner key = new StringJoiner(", ");
        for (int i = 0; i < keyFields.size(); i++) {
            Field field = keyFields.field(i);
            BytesColumn text =
                    (BytesColumn) workspace.conversions().printer(field).convert(batch.column(i));
            key.add(field.name() + " = "
                    + (text.isNull(row) ? "null" : "'" + text.string(row).strip() + "'"));
        }
        return new SamovarException("The inputs are not sorted in the same order. The key " + key + " turns up in row "
                + batch.longs(keyFields.size() + 1).get(row) + " of '" + (sides.hasLeft() ? leftStep : rightStep)
                + "' after rows of '" + (sides.hasLeft() ? rightStep : leftStep)
                + "' with that key were passed, so a match is lost. Sort both inputs by their keys, in the same way.");
    }

    /** Goes through the late keys in sorted order; equal ones are still in the order in which the merge met them. */
    private final class Search {
        private final KeyLog.Reader log = rising.read();
        private final KeyChanges changes = new KeyChanges(keys);
        private final Sides[] allSides = Sides.values();
        private Sides earlier;

        void through(Batch batch) {
            KeyChanges.Part part = changes.prepare(batch);
            boolean[] isNew = changes.next(part);
            for (int row = 0; row < isNew.length; row++) {
                if (isNew[row]) {
                    earlier = allSides[log.markOf(part.keys(), row)];
                }
                Sides sides = allSides[(int) batch.longs(keyFields.size()).get(row)];
                if (earlier.hasLeft() && sides.hasRight() || earlier.hasRight() && sides.hasLeft()) {
                    throw lostMatch(batch, row, sides);
                }
                earlier = sides;
            }
        }
    }
}
