package org.samovar.core.column;

import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;

/** Collects rows into batches, copying their values, so that a result keeps none of its sources alive. */
public final class BatchBuilder {
    private static final int FULL_AT_BYTES = 1 << 20;

    private final Schema schema;
    private final Converter[] lazyParsers;
    private final ColumnBuilder[] columns;
    private final int fullAtRows;
    private int size;

    public BatchBuilder(Schema schema, Conversions conversions, int fullAtRows) {
        this.schema = schema;
        this.fullAtRows = fullAtRows;
        columns = new ColumnBuilder[schema.size()];
        lazyParsers = new Converter[schema.size()];
        for (int i = 0; i < columns.length; i++) {
            Field field = schema.field(i);
            lazyParsers[i] = field.isLazy() ? conversions.parser(field.unparsed()) : null;
            columns[i] = ColumnBuilder.of(field.storage(), 0);
        }
    }

    public int size() {
        return size;
    }

    /** Whether it is time to {@link #take} the rows, because they are many or large. More can still be added. */
    public boolean isFull() {
        long bytes = 0;
        for (ColumnBuilder column : columns) {
            bytes += column instanceof BytesBuilder text ? text.position() : 0;
        }
        return size >= fullAtRows || bytes >= FULL_AT_BYTES;
    }

    /** Adds a row of objects. For a lazy field the object is its text. */
    public void addRow(Object... values) {
        if (values.length != columns.length) {
            throw new IllegalArgumentException(values.length + " values do not fit the fields " + schema);
        }
        for (int i = 0; i < columns.length; i++) {
            columns[i].addValue(values[i]);
        }
        size++;
    }

    /** Adds the rows from {@code from} up to, but without, {@code to} of a batch that starts with these fields. */
    public void addRows(Batch batch, int from, int to) {
        for (int i = 0; i < columns.length; i++) {
            Column source = batch.raw(i);
            for (int row = from; row < to; row++) {
                columns[i].addFrom(source, row);
            }
        }
        size += to - from;
    }

    /** Returns the rows added so far and starts afresh. */
    public Batch take() {
        Column[] built = new Column[columns.length];
        for (int i = 0; i < built.length; i++) {
            Column column = columns[i].build();
            built[i] = lazyParsers[i] == null ? column : new UnparsedColumn((BytesColumn) column, lazyParsers[i]);
            columns[i] = ColumnBuilder.of(schema.field(i).storage(), size);
        }
        Batch batch = Batch.of(size, built);
        size = 0;
        return batch;
    }
}
