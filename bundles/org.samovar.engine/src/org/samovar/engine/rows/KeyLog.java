package org.samovar.engine.rows;

import java.util.Iterator;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.memory.Workspace;

/** Rising {@link Keys}, each with a small mark, packed tightly because they are cheap to keep and rarely read. */
public final class KeyLog {
    private static final int CHUNK_BYTES = 1 << 16;

    /** An entry is the key's length, the mark and the key. */
    private static final int HEADER = 5;

    /** Each batch is one full chunk. */
    private final RowBuffer full;

    private byte[] chunk = Words.buffer(0);
    private int length;
    private int last;

    public KeyLog(Workspace workspace) {
        full = new RowBuffer(workspace, Schema.of(Field.of("entries", ValueType.BINARY)));
    }

    /** Adds a key only if it is above all the others. */
    public boolean addIfGreatest(BytesColumn keys, int row, byte mark) {
        if (length > 0 && compare(chunk, last, keys, row) >= 0) {
            return false;
        }
        int size = HEADER + keys.length(row);
        if (size > chunk.length - Words.SLACK - length) {
            if (length > 0) {
                full.add(Batch.of(1, Words.packed(chunk, new int[] {length})));
            }
            chunk = Words.buffer(Math.max(size, CHUNK_BYTES));
            length = 0;
        }
        last = length;
        Words.putInt(chunk, last, keys.length(row));
        chunk[last + HEADER - 1] = mark;
        length = Words.append(keys.data(), keys.starts()[row], keys.length(row), chunk, last + HEADER);
        return true;
    }

    /** The log must not change while it is read. */
    public Reader read() {
        return new Reader();
    }

    private static int compare(byte[] data, int entry, BytesColumn keys, int row) {
        return Keys.compare(
                data, entry + HEADER, Words.getInt(data, entry), keys.data(), keys.starts()[row], keys.length(row));
    }

    /** Looks up keys in rising order. */
    public final class Reader {
        private final Iterator<Batch> chunks = full.iterator();
        private byte[] data;
        private int entry;
        private int end;

        private Reader() {}

        /** 0 if the log lacks the key. */
        public byte markOf(BytesColumn keys, int row) {
            for (; entry < end || nextChunk(); entry += HEADER + Words.getInt(data, entry)) {
                int order = compare(data, entry, keys, row);
                if (order >= 0) {
                    return order == 0 ? data[entry + HEADER - 1] : 0;
                }
            }
            return 0;
        }

        private boolean nextChunk() {
            if (chunks.hasNext()) {
                BytesColumn next = chunks.next().bytes(0);
                data = next.data();
                entry = next.starts()[0];
                end = next.ends()[0];
            } else if (data != chunk) {
                data = chunk;
                entry = 0;
                end = length;
            }
            return entry < end;
        }
    }
}
