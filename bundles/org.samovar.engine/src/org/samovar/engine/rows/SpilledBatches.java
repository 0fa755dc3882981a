package org.samovar.engine.rows;

import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.engine.memory.SpillFile;

/** Batches in a spill file, one after another. Each is its number of rows and of bytes, the rows' starts, and the rows. */
final class SpilledBatches {
    private static final int HEADER = 8;

    private final SpillFile file;
    private final RowCodec codec;
    private long end;

    /** A batch, and where the next one starts. */
    record Read(Batch batch, long next) {}

    SpilledBatches(SpillFile file, RowCodec codec) {
        this.file = file;
        this.codec = codec;
    }

    /** Where the next batch will start. */
    long end() {
        return end;
    }

    void append(Batch batch) {
        BytesColumn rows = codec.encode(batch);
        int length = Words.packedLength(rows);
        byte[] index = new byte[HEADER + 4 * rows.size()];
        Words.putInt(index, 0, rows.size());
        Words.putInt(index, 4, length);
        for (int row = 0; row < rows.size(); row++) {
            Words.putInt(index, HEADER + 4 * row, rows.starts()[row]);
        }
        file.append(index, 0, index.length);
        end = file.append(rows.data(), 0, length) + length;
    }

    Read read(long position) {
        byte[] header = new byte[HEADER];
        file.read(position, header, 0, HEADER);
        int[] starts = new int[Words.getInt(header, 0)];
        byte[] data = Words.buffer(4L * starts.length + Words.getInt(header, 4));
        int length = data.length - Words.SLACK;
        file.read(position + HEADER, data, 0, length);
        for (int row = 0; row < starts.length; row++) {
            starts[row] = 4 * starts.length + Words.getInt(data, 4 * row);
        }
        return new Read(codec.decode(data, starts), position + HEADER + length);
    }

    void discard() {
        file.discard();
    }
}
