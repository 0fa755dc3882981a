package org.samovar.text.output;

import org.samovar.core.column.BytesColumn;
import org.samovar.engine.rows.Words;

/** The lines of one batch as a file holds them. Its buffers serve one batch after another. */
final class Lines {
    private byte[] data = new byte[0];
    private int[] starts = new int[1];

    byte[] data() {
        return data;
    }

    /** Where a row's line starts, which is where the one before it ends. */
    int start(int row) {
        return starts[row];
    }

    /** Joins the values of each row. */
    void fill(BytesColumn[] columns, int rows, byte[] separator, byte[] lineEnd) {
        byte[][] values = new byte[columns.length][];
        int[][] valueStarts = new int[columns.length][];
        int[][] valueEnds = new int[columns.length][];
        long size = rows * ((long) separator.length * columns.length + lineEnd.length);
        for (int i = 0; i < columns.length; i++) {
            values[i] = columns[i].data();
            valueStarts[i] = columns[i].starts();
            valueEnds[i] = columns[i].ends();
            size += columns[i].totalLength();
        }
        if (size + Words.SLACK > data.length) {
            data = Words.buffer(size + size / 8);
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
