package org.samovar.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;

/** One row of a batch. */
public record Row(Schema schema, Batch batch, int index) {
    public static List<Row> of(Schema schema, Batch batch) {
        List<Row> rows = new ArrayList<>(batch.size());
        for (int index = 0; index < batch.size(); index++) {
            rows.add(new Row(schema, batch, index));
        }
        return rows;
    }

    /** A value, of the class that its {@code ValueType} names, or null. */
    public Object get(String field) {
        return get(schema.indexOf(field));
    }

    public Object get(int field) {
        return batch.column(field).value(index, schema.field(field).type());
    }

    /** A value as another type, by its field's format. */
    public Object get(int field, ValueType type, Conversions conversions) {
        Column value = batch.column(field).gather(new int[] {index}, 1);
        return conversions
                .converter(schema.field(field).parsed(), type)
                .convert(value)
                .value(0, type);
    }

    /** A value as its mask prints it; blank for a null, and for a position that the row lacks. */
    public String text(int field, Conversions conversions) {
        Object text = field < schema.size() ? get(field, ValueType.STRING, conversions) : null;
        return text == null ? "" : (String) text;
    }

    public List<String> texts(Conversions conversions) {
        List<String> texts = new ArrayList<>();
        for (int field = 0; field < schema.size(); field++) {
            texts.add(text(field, conversions));
        }
        return texts;
    }

    @Override
    public String toString() {
        return Arrays.toString(batch.row(index, schema));
    }

    /** Hands rows over in as few batches as their order allows. */
    public static void inBatches(List<Row> rows, BiConsumer<Schema, Batch> taker) {
        for (int from = 0, to = 0; from < rows.size(); from = to) {
            Row first = rows.get(from);
            while (to < rows.size()
                    && rows.get(to).batch == first.batch
                    && rows.get(to).index == first.index + to - from) {
                to++;
            }
            taker.accept(first.schema, first.batch.slice(first.index, first.index + to - from));
        }
    }
}
