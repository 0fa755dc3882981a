package org.samovar.core.column;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.samovar.core.value.ValueType;

/**
 * Text as valid UTF-8, or binary values: ranges of a buffer that several columns may share, such as a block of the file
 * they were read from. Ranges may overlap and come in any order. A null's range is empty.
 */
public final class BytesColumn extends Column {
    private final byte[] data;
    private final int[] starts;
    private final int[] ends;

    public BytesColumn(byte[] data, int[] starts, int[] ends, boolean[] nulls, int size) {
        super(size, nulls);
        this.data = data;
        this.starts = starts;
        this.ends = ends;
    }

    public byte[] data() {
        return data;
    }

    public int[] starts() {
        return starts;
    }

    public int[] ends() {
        return ends;
    }

    /** In bytes. */
    public int length(int row) {
        return ends[row] - starts[row];
    }

    /** The sum of all values' lengths. */
    public long totalLength() {
        long total = 0;
        for (int row = 0; row < size(); row++) {
            total += ends[row] - starts[row];
        }
        return total;
    }

    /** The decoded text, or null. */
    public String string(int row) {
        return isNull(row) ? null : new String(data, starts[row], length(row), StandardCharsets.UTF_8);
    }

    /** A copy of the value, or null. */
    public byte[] bytes(int row) {
        return isNull(row) ? null : Arrays.copyOfRange(data, starts[row], ends[row]);
    }

    @Override
    public BytesColumn gather(int[] rows, int count) {
        int[] pickedStarts = new int[count];
        int[] pickedEnds = new int[count];
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (row >= 0) {
                pickedStarts[i] = starts[row];
                pickedEnds[i] = ends[row];
            }
        }
        return new BytesColumn(data, pickedStarts, pickedEnds, gatherNulls(rows, count), count);
    }

    @Override
    public ValueType.Storage storage() {
        return ValueType.Storage.BYTES;
    }

    @Override
    long ownBytes() {
        return 9L * starts.length;
    }
}
