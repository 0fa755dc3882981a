package org.samovar.transform.join;

import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.value.ValueType;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.Union;

/** Pairs the old and the new rows of each key one to one, and flags them. */
final class Diff {
    private final Column flagNames = Column.of(
            ValueType.STRING,
            Stream.of(Flag.values())
                    .map(flag -> flag.name().toLowerCase(Locale.ROOT))
                    .toArray());
    private final Merge merge;
    private final Side old;
    private final Side now;
    private final BatchBuilder rows;
    private final Source out;
    private final boolean prefersOld;
    private IntStream.Builder flags = IntStream.builder();

    private enum Flag {
        IDENTICAL,
        CHANGED,
        NEW,
        DELETED
    }

    Diff(StepRun run, Merge merge, Union union, Keys compared, Source out) {
        this.merge = merge;
        this.out = out;
        old = new Side(merge.left(), union, compared);
        now = new Side(merge.right(), union, compared);
        rows = run.workspace().batchBuilder(union.schema());
        prefersOld = run.variables().isOn("KETTLE_COMPATIBILITY_MERGE_ROWS_USE_REFERENCE_STREAM_WHEN_IDENTICAL");
    }

    void run() {
        for (Merge.Sides sides = merge.next(); sides != Merge.Sides.NONE; sides = merge.next()) {
            boolean hasOld = sides.hasLeft() && old.begin();
            boolean hasNew = sides.hasRight() && now.begin();
            while (hasOld || hasNew) {
                Flag flag = !hasOld
                        ? Flag.NEW
                        : !hasNew
                                ? Flag.DELETED
                                : Keys.compare(old.values, old.row, now.values, now.row) == 0
                                        ? Flag.IDENTICAL
                                        : Flag.CHANGED;
                Side passed = !hasNew || flag == Flag.IDENTICAL && prefersOld ? old : now;
                rows.addRows(passed.united, passed.row, passed.row + 1);
                flags.add(flag.ordinal());
                if (rows.isFull()) {
                    merge.checkSoFar();
                    flush();
                }
                hasOld = hasOld && old.next();
                hasNew = hasNew && now.next();
            }
        }
        flush();
    }

    private void flush() {
        int[] picks = flags.build().toArray();
        flags = IntStream.builder();
        Batch result = rows.take().plus(flagNames.gather(picks, picks.length));
        out.emitLater(() -> result);
    }

    /** Walks over one input's rows of the current key. */
    private static final class Side {
        private final MergeInput input;
        private final Union union;
        private final Keys compared;
        private Batch batch;
        private Batch united;
        private BytesColumn values;
        private int row;

        Side(MergeInput input, Union union, Keys compared) {
            this.input = input;
            this.union = union;
            this.compared = compared;
        }

        /** Always true. */
        boolean begin() {
            row = input.from();
            if (batch != input.batch()) {
                batch = input.batch();
                united = union.conform(batch, input.schema());
                values = compared.encode(united);
            }
            return true;
        }

        boolean next() {
            return ++row < input.to() || input.advance() && begin();
        }
    }
}
