package org.samovar.text.input.parse;

import org.samovar.text.Marks;

/** A shortcut for the records whose only marks are their separators and their line end. */
final class PlainRecords {
    static final int NOT_PLAIN = -1;
    /** The marks are listed a stretch at a time, so that the list stays in the nearest cache. */
    private static final int STRETCH_BYTES = 4096;
    /** After so many others in a row, the rest of the block is taken to be like them. */
    private static final int MOST_MISSES = 32;

    private final Marks marks;
    private final byte[] data;
    private final int limit;
    private final byte separator;
    private int[] positions = new int[0];
    private int next;
    private int count;
    private int listedTo;
    private int misses;

    PlainRecords(Dialect dialect, Block block) {
        marks = dialect.escape().length == 0 ? Marks.of(dialect.separator(), dialect.enclosure()) : null;
        data = block.data();
        limit = block.to();
        separator = marks == null ? 0 : dialect.separator()[0];
        misses = marks == null ? MOST_MISSES : 0;
    }

    /** Fills in the next row if the record has a value for each column and no more. Returns its end. */
    int split(int from, Cells cells) {
        int[][] starts = cells.starts;
        int[][] ends = cells.ends;
        if (misses == MOST_MISSES || starts.length == 0) {
            return NOT_PLAIN;
        }
        while (next < count && positions[next] < from) {
            next++;
        }
        if (count - next < starts.length) {
            list(from, starts.length);
        }
        if (!isPlain(starts.length)) {
            misses++;
            return NOT_PLAIN;
        }
        misses = 0;
        int row = cells.size();
        int end = from - 1;
        for (int column = 0; column < starts.length; column++) {
            starts[column][row] = end + 1;
            end = positions[next + column];
            ends[column][row] = end;
        }
        next += starts.length;
        return Lines.next(data, end);
    }

    /** The block ends with a line end, so a record that is short fails before any mark behind the block counts. */
    private boolean isPlain(int columns) {
        int last = next + columns - 1;
        if (last >= count) {
            return false;
        }
        int differences = 0;
        for (int i = next; i < last; i++) {
            differences |= data[positions[i]] ^ separator;
        }
        return differences == 0 && Lines.isEnd(data[positions[last]]);
    }

    private void list(int from, int wanted) {
        count -= next;
        positions = positions.length == 0 ? new int[wanted + STRETCH_BYTES + Long.SIZE] : positions;
        System.arraycopy(positions, next, positions, 0, count);
        next = 0;
        listedTo = Math.max(listedTo, from);
        while (count < wanted && listedTo < limit) {
            listStretch(Math.min(limit, listedTo + STRETCH_BYTES));
        }
    }

    private void listStretch(int to) {
        int[] list = positions;
        int size = count;
        int at = listedTo;
        for (; at < to; at += Long.SIZE) {
            long bits = marks.among64(data, at);
            int end = size + Long.bitCount(bits);
            // Writing more than there are spares the loop an end that cannot be predicted.
            for (int i = size; i < end; i += 8) {
                for (int j = 0; j < 8; j++) {
                    list[i + j] = at + Long.numberOfTrailingZeros(bits);
                    bits &= bits - 1;
                }
            }
            size = end;
        }
        count = size;
        listedTo = at;
    }
}
