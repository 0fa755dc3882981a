package org.samovar.transform.join;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.StepRun;

/** One side of a merge. It stands at a stretch of rows that have one key and lie in one batch. */
final class MergeInput {
    private final String step;
    private final Input input;
    private final Conversions conversions;
    private final int[] keyColumns;
    private Converter[] converters;
    private Keys encoder;
    private Batch batch;
    private Batch keyValues;
    private BytesColumn keys;
    private long rowsBefore;
    private int from;
    private int to;
    private boolean ended;
    private int firstBadRow;
    private String firstProblem;

    /** Waits for the first rows. As in Kettle, a side without rows need not have its key fields. */
    MergeInput(StepRun run, String step, Input input, List<String> keyNames) {
        this.step = step;
        this.input = input;
        conversions = run.conversions();
        Batch first = input.next();
        ended = first == null;
        batch = ended ? run.workspace().batchBuilder(input.schema()).take() : first;
        keyColumns = ended ? new int[0] : input.schema().indexesOf(keyNames);
    }

    /** By the keys at which they stand. */
    static int compare(MergeInput a, MergeInput b) {
        a.requireComparable();
        b.requireComparable();
        return Keys.compare(a.keys, a.from, b.keys, b.from);
    }

    String step() {
        return step;
    }

    Schema schema() {
        return input.schema();
    }

    Schema keyFields() {
        return input.schema().project(keyColumns);
    }

    /** Moves to the first stretch. The first key fields are converted to the given ones, and compared as those. */
    void start(Schema compared, Keys keyEncoder) {
        encoder = keyEncoder;
        converters = new Converter[compared.size()];
        for (int i = 0; i < converters.length; i++) {
            Field field = input.schema().field(keyColumns[i]).parsed();
            if (field.type() != compared.field(i).type()) {
                converters[i] = conversions.converter(field, compared.field(i).type());
            }
        }
        if (!ended) {
            encodeKeys();
            findStretch(0);
        }
    }

    boolean ended() {
        return ended;
    }

    /** After the end, the last batch or an empty one. */
    Batch batch() {
        return batch;
    }

    int from() {
        return from;
    }

    int to() {
        return to;
    }

    /** The place of the stretch in the whole input, from 1. */
    long rowNumber() {
        return rowsBefore + from + 1;
    }

    /** The batch's keys, as they are compared. */
    Batch keyValues() {
        return keyValues;
    }

    BytesColumn keys() {
        return keys;
    }

    /** Moves to the next stretch, and says whether that has the same key, which it can only in the next batch. */
    boolean advance() {
        if (to < batch.size()) {
            findStretch(to);
            return false;
        }
        Batch next = input.next();
        ended = next == null;
        if (ended) {
            return false;
        }
        BytesColumn oldKeys = keys;
        int oldRow = from;
        rowsBefore += batch.size();
        batch = next;
        encodeKeys();
        findStretch(0);
        return firstBadRow > 0 && Keys.compare(oldKeys, oldRow, keys, 0) == 0;
    }

    /** Whether the stretch has a key. As in Kettle, a bad value matters only once it has to be compared. */
    boolean isComparable() {
        return from < firstBadRow;
    }

    private void requireComparable() {
        if (!isComparable()) {
            throw new SamovarException(firstProblem);
        }
    }

    private void findStretch(int start) {
        int limit = start < firstBadRow ? firstBadRow : batch.size();
        int end = start + 1;
        while (end < limit && Keys.compare(keys, start, keys, end) == 0) {
            end++;
        }
        from = start;
        to = end;
    }

    private void encodeKeys() {
        firstBadRow = batch.size();
        Column[] columns = new Column[converters.length];
        for (int i = 0; i < columns.length; i++) {
            Column values = batch.column(keyColumns[i], this::noteBadKey);
            columns[i] = converters[i] == null ? values : converters[i].convert(values, this::noteBadKey);
        }
        keyValues = Batch.of(batch.size(), columns);
        keys = encoder.encode(keyValues);
    }

    private void noteBadKey(int row, String field, String problem) {
        if (row < firstBadRow) {
            firstBadRow = row;
            firstProblem = "The key '" + field + "' in row " + (rowsBefore + row + 1) + " of '" + step
                    + "' cannot be compared with that of the other side. " + problem;
        }
    }
}
