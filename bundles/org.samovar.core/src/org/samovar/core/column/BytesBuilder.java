package org.samovar.core.column;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.samovar.core.SamovarException;

/**
 * Builds a {@link BytesColumn}. A value is added whole, or written in place: {@link #reserve} room, write from
 * {@link #position}, and call {@link #endValue}.
 */
public final class BytesBuilder extends ColumnBuilder {
    private static final int MAX_BYTES = Integer.MAX_VALUE - 16;

    private byte[] data;
    private int[] starts;
    private int[] ends;
    private int position;

    public BytesBuilder(int capacity, int bytes) {
        super(capacity);
        data = new byte[bytes];
        starts = new int[capacity];
        ends = new int[capacity];
    }

    public void add(byte[] source, int from, int to) {
        System.arraycopy(source, from, reserve(to - from), position, to - from);
        endValue(position + to - from);
    }

    /** Adds text, or a null. */
    public void add(String text) {
        addValue(text);
    }

    /** The buffer, with room for this many bytes at {@link #position}. */
    public byte[] reserve(int bytes) {
        if (bytes > data.length - position) {
            growData((long) position + bytes);
        }
        return data;
    }

    /** Where the next value starts. */
    public int position() {
        return position;
    }

    /** Adds the value that was written from {@link #position} up to {@code end}. */
    public void endValue(int end) {
        int row = nextRow();
        starts[row] = position;
        ends[row] = end;
        position = end;
    }

    @Override
    public BytesColumn build() {
        return new BytesColumn(data, starts, ends, nulls(), size());
    }

    @Override
    void addPresent(Object value) {
        byte[] bytes = value instanceof String text ? text.getBytes(StandardCharsets.UTF_8) : (byte[]) value;
        add(bytes, 0, bytes.length);
    }

    @Override
    void copyPresent(Column source, int row) {
        BytesColumn bytes = (BytesColumn) source;
        add(bytes.data(), bytes.starts()[row], bytes.ends()[row]);
    }

    @Override
    void resize(int newCapacity) {
        starts = Arrays.copyOf(starts, newCapacity);
        ends = Arrays.copyOf(ends, newCapacity);
    }

    private void growData(long needed) {
        if (needed > MAX_BYTES) {
            throw new SamovarException("The values of one field take more than 2 GB in a single batch of rows.");
        }
        data = Arrays.copyOf(data, (int) Math.min(MAX_BYTES, Math.max(needed, 2L * data.length)));
    }
}
