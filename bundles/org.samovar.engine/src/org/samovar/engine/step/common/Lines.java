package org.samovar.engine.step.common;

import java.util.Arrays;
import org.samovar.core.column.BytesColumn;
import org.samovar.engine.rows.Words;

/** The values of each row of a batch, joined into a line. Its buffers serve one batch after another. */
public final class Lines {
    private byte[] data = new byte[0];
    private int[] starts = new int[1];
    private int size;

    public byte[] data() {
        return data;
    }

    /** Where a row's line starts, which is where the one before it ends. */
    public int start(int row) {
        return starts[row];
    }

    /** It shares the buffers, so this object is not to be filled again. */
    public BytesColumn column() {
        return new BytesColumn(data, starts, Arrays.copyOfRange(starts, 1, size + 1), null, size);
    }

    /** Joins the values of each row. */
    public void fill(BytesColumn[] columns, int rows, byte[] separator, byte[] lineEnd) {
        byte[][] values = new byte[columns.length][];
        int[][] valueStarts = new int[columns.length][];
        int[][] valueEnds = new int[columns.length][];
        size = rows;
        long bytes = rows * ((long) separator.length * columns.length + lineEnd.length);
        for (int i = 0; i < columns.length; i++) {
            values[i] = columns[i].data();
            valueStarts[i] = columns[i].starts();
            valueEnds[i] = columns[i].ends();
            bytes += columns[i].totalLength();
        }
        if (bytes + Words.SLACK > data.length) {
            data = Words.buffer(bytes + bytes / 8);
        }
        if (rows >= starts.length) {
            starts = new int[rows + 1];
        }
        int lastSeparator = columns.length == 0 ? 0 : separator.length;
        int at = 0;
        for (int row = 0; row < rows; row++) {
            at = join(values, valueStarts, valueEnds, row, separator, data, at);
            at = put(lineEnd, data, at - lastSeparator);
            starts[row + 1] = at;
        }
    }

    /** Writes a separator after every value, also the last. */
    private static int join(
            byte[][] values, int[][] starts, int[][] ends, int row, byte[] separator, byte[] line, int from) {
        int at = from;
        for (int i = 0; i < values.length; i++) {
            int start = starts[i][row];
            at = put(separator, line, Words.append(values[i], start, ends[i][row] - start, line, at));
        }
        return at;
    }

    private static int put(byte[] token, byte[] line, int at) {
        if (token.length == 1) {
            line[at] = token[0];
        } else {
            System.arraycopy(token, 0, line, at, token.length);
        }
        return at + token.length;
    }
}
