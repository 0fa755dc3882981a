package org.samovar.engine.step.document;

import java.util.Arrays;
import java.util.stream.Stream;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Rejects;

/** Some rows as they were read, of one file or of the texts in one batch of the input. */
final class Chunk {
    private static final int MOST_CHARACTERS = 4 << 20;

    private final MixedColumn[] columns;
    private final Rejects problems;
    private int[] owners;
    private long[] numbers;
    private int size;
    private long characters;

    Chunk(int fields, int capacity, String errorCode) {
        columns = new MixedColumn[fields];
        Arrays.setAll(columns, _ -> new MixedColumn(capacity));
        owners = new int[capacity];
        numbers = new long[capacity];
        problems = new Rejects(errorCode);
    }

    int size() {
        return size;
    }

    boolean isFull(int rows) {
        return size >= rows || characters > MOST_CHARACTERS;
    }

    /** The caller adds one value of that length. */
    ColumnBuilder lane(int field, ValueType type, int length) {
        characters += length;
        return columns[field].laneFor(size, type);
    }

    /** The owner is the row of the input that the document came from. */
    void endRow(int owner, long number) {
        if (size == owners.length) {
            owners = Arrays.copyOf(owners, 2 * size);
            numbers = Arrays.copyOf(numbers, 2 * size);
        }
        owners[size] = owner;
        numbers[size++] = number;
    }

    void takeBackTo(int rows) {
        size = rows;
        Stream.of(columns).forEach(column -> column.clearFrom(rows));
    }

    int[] owners() {
        return owners;
    }

    long number(int row) {
        return numbers[row];
    }

    Rejects problems() {
        return problems;
    }

    /** A bad value is null, and is added to the problems. */
    Column convert(int index, ReadField field) {
        return columns[index].convert(field, size, problems);
    }
}
