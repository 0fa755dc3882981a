package org.samovar.core.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.samovar.core.value.Schema;

/**
 * Some rows, as one column per field. It never changes: each method that derives a batch shares the columns that it
 * leaves alone, and a selection of rows is applied to a column only when a step asks for that column.
 */
public final class Batch {
    private final int size;
    private final Slot[] slots;

    private Batch(int size, Slot[] slots) {
        this.size = size;
        this.slots = slots;
    }

    /** Rows may have no fields, so their number is given. */
    public static Batch of(int size, Column... columns) {
        return new Batch(size, new Slot[0]).plus(columns);
    }

    public int size() {
        return size;
    }

    public int width() {
        return slots.length;
    }

    /** A field's values. For a lazy field this parses the text, and fails on a bad value. */
    public Column column(int index) {
        return slots[index].values();
    }

    /** Like {@link #column(int)}, but reports a lazy field's bad values and gives nulls for them. */
    public Column column(int index, RowErrors errors) {
        Column stored = stored(index);
        return stored instanceof UnparsedColumn unparsed ? unparsed.parse(errors) : stored;
    }

    /** A field as it is stored: an {@link UnparsedColumn} if it is lazy. */
    public Column stored(int index) {
        return slots[index].stored();
    }

    /** Like {@link #stored}, but a lazy field gives its bare text. For copying values without looking at them. */
    public Column raw(int index) {
        return textOrValues(stored(index));
    }

    public LongColumn longs(int index) {
        return (LongColumn) column(index);
    }

    public DoubleColumn doubles(int index) {
        return (DoubleColumn) column(index);
    }

    public BytesColumn bytes(int index) {
        return (BytesColumn) column(index);
    }

    /** One row as objects, for steps that are by nature row by row. */
    public Object[] row(int row, Schema schema) {
        Object[] values = new Object[slots.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = column(i).value(row, schema.field(i).type());
        }
        return values;
    }

    public Batch plus(Column... columns) {
        Slot[] all = Arrays.copyOf(slots, slots.length + columns.length);
        for (int i = 0; i < columns.length; i++) {
            all[slots.length + i] = slotOf(columns[i]);
        }
        return new Batch(size, all);
    }

    /** Appends the columns of a batch of the same size. */
    public Batch plus(Batch right) {
        requireSize(right.size);
        Slot[] all = Arrays.copyOf(slots, slots.length + right.slots.length);
        System.arraycopy(right.slots, 0, all, slots.length, right.slots.length);
        return new Batch(size, all);
    }

    public Batch with(int index, Column column) {
        Slot[] all = slots.clone();
        all[index] = slotOf(column);
        return new Batch(size, all);
    }

    public Batch project(int... indexes) {
        Slot[] picked = new Slot[indexes.length];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = slots[indexes[i]];
        }
        return new Batch(size, picked);
    }

    /**
     * The first {@code count} of the given rows, in that order; they may repeat, and a negative row is all nulls. The
     * batch keeps the array, which the caller must not write to again.
     */
    public Batch select(int[] rows, int count) {
        Slot[] picked = new Slot[slots.length];
        int[] inner = null;
        int[] composed = rows;
        for (int i = 0; i < picked.length; i++) {
            // Neighbours usually wait for the same selection, which is then composed once.
            if (slots[i].rows != inner) {
                inner = slots[i].rows;
                composed = inner == null ? rows : compose(inner, rows, count);
            }
            picked[i] = new Slot(slots[i].source, composed, count);
        }
        return new Batch(count, picked);
    }

    /** The rows whose flag equals {@code wanted}. */
    public Batch filter(boolean[] flags, boolean wanted) {
        int[] rows = new int[size];
        int count = 0;
        for (int row = 0; row < size; row++) {
            rows[count] = row;
            count += flags[row] == wanted ? 1 : 0;
        }
        return count == size ? this : select(rows, count);
    }

    /** The rows from {@code from} up to, but without, {@code to}. */
    public Batch slice(int from, int to) {
        if (from == 0 && to == size) {
            return this;
        }
        int[] rows = new int[to - from];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = from + i;
        }
        return select(rows, rows.length);
    }

    /** Roughly the heap that holding this batch keeps alive. */
    public long retainedBytes() {
        long bytes = 64;
        List<byte[]> buffers = new ArrayList<>();
        for (Slot slot : slots) {
            bytes += 64 + slot.source.ownBytes() + (slot.rows == null ? 0 : 8L * size);
            Column column = textOrValues(slot.source);
            if (column instanceof BytesColumn text && !buffers.contains(text.data())) {
                buffers.add(text.data());
                bytes += text.data().length;
            }
        }
        return bytes;
    }

    /** Roughly what a copy would retain, which is far less for a few rows selected from many. */
    public long compactBytes() {
        long bytes = 64;
        for (Slot slot : slots) {
            Column column = textOrValues(slot.stored());
            bytes += 64 + (column instanceof ObjectColumn ? 64L : 12L) * size;
            bytes += column instanceof BytesColumn text ? text.totalLength() : 0;
        }
        return bytes;
    }

    /** Whether each column is stored as its field says. */
    public boolean fits(Schema schema) {
        boolean fits = schema.size() == slots.length;
        for (int i = 0; fits && i < slots.length; i++) {
            Column source = slots[i].source;
            fits = source.storage() == schema.field(i).storage()
                    && source instanceof UnparsedColumn == schema.field(i).isLazy();
        }
        return fits;
    }

    private static Column textOrValues(Column stored) {
        return stored instanceof UnparsedColumn unparsed ? unparsed.text() : stored;
    }

    private Slot slotOf(Column column) {
        requireSize(column.size());
        return new Slot(column, null, size);
    }

    private void requireSize(int other) {
        if (other != size) {
            throw new IllegalArgumentException(other + " values do not fit a batch of " + size + " rows");
        }
    }

    private static int[] compose(int[] inner, int[] outer, int count) {
        int[] rows = new int[count];
        for (int i = 0; i < count; i++) {
            rows[i] = outer[i] < 0 ? -1 : inner[outer[i]];
        }
        return rows;
    }

    /** A column and the selection that it waits for. Threads may race to fill the caches: columns are immutable. */
    private static final class Slot {
        private final Column source;
        private final int[] rows;
        private final int count;
        private Column stored;
        private Column values;

        Slot(Column source, int[] rows, int count) {
            this.source = source;
            this.rows = rows;
            this.count = count;
        }

        Column stored() {
            Column column = stored;
            if (column == null) {
                column = rows == null ? source : source.gather(rows, count);
                stored = column;
            }
            return column;
        }

        Column values() {
            Column column = values;
            if (column == null) {
                column = stored();
                column = column instanceof UnparsedColumn unparsed ? unparsed.parse(RowErrors.FAIL) : column;
                values = column;
            }
            return column;
        }
    }
}
