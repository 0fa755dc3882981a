package org.samovar.engine.rows;

import java.util.Arrays;
import org.samovar.core.column.BytesColumn;

/** Records of a sort, one after another. A record is the lengths of a key and of a row, and then the two. */
final class Page {
    static final int HEADER = 8;

    private byte[] data;
    private int length;
    private int count;

    Page(int capacity) {
        data = Words.buffer(capacity);
    }

    static int keyLength(byte[] data, int record) {
        return Words.getInt(data, record);
    }

    static int recordLength(byte[] data, int record) {
        return HEADER + keyLength(data, record) + Words.getInt(data, record + 4);
    }

    /** Eight bytes of a record's key from the given depth, or zeros where it has ended. */
    static long keyWord(byte[] data, int record, int depth) {
        int left = keyLength(data, record) - depth;
        return left > 0 ? Words.first(data, record + HEADER + depth, left) : 0;
    }

    byte[] data() {
        return data;
    }

    int length() {
        return length;
    }

    int count() {
        return count;
    }

    int room() {
        return data.length - Words.SLACK - length;
    }

    /** The caller sees to it that there is room. */
    void add(BytesColumn keys, BytesColumn rows, int row) {
        Words.put(data, length, (long) keys.length(row) << 32 | rows.length(row));
        int keyEnd = Words.append(keys.data(), keys.starts()[row], keys.length(row), data, length + HEADER);
        length = Words.append(rows.data(), rows.starts()[row], rows.length(row), data, keyEnd);
        count++;
    }

    /** Copies a record of another page, and grows if need be. */
    void copy(byte[] source, int record) {
        int size = recordLength(source, record);
        if (size > room()) {
            data = Arrays.copyOf(data, Math.max(length + length / 2, length + size) + Words.SLACK);
        }
        System.arraycopy(source, record, data, length, size);
        length += size;
        count++;
    }

    int[] rowStarts() {
        int[] starts = new int[count];
        int record = 0;
        for (int i = 0; i < starts.length; i++) {
            starts[i] = record + HEADER + keyLength(data, record);
            record += recordLength(data, record);
        }
        return starts;
    }
}
