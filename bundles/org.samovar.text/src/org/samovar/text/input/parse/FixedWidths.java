package org.samovar.text.input.parse;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Records whose values stand at fixed positions.
 *
 * @param width the length of a record. Text beyond it is a fault, and without line ends it starts the next record.
 */
public record FixedWidths(int[] starts, int[] ends, Ruler ruler, int width, boolean hasLineEnds) implements Layout {
    private static final Lines LINES = new Lines();
    private static final int WITHIN_CHARACTER = -1;

    @Override
    public int recordEnd(byte[] data, int from, int to) {
        if (hasLineEnds) {
            return LINES.recordEnd(data, from, to);
        }
        int at = from;
        for (int units = 0; units < width; ) {
            if (at >= to || at + Ruler.length(data[at]) > to) {
                return UNFINISHED;
            }
            int length = Ruler.length(data[at]);
            units += ruler.units(data, at, length);
            at += length;
        }
        return at;
    }

    @Override
    public int lastRecordEnd(byte[] data, int from, int to, boolean atEnd) {
        if (hasLineEnds) {
            return LINES.lastRecordEnd(data, from, to, atEnd);
        }
        if (atEnd) {
            return to;
        }
        int last = from + (ruler.countsAsciiOnce() ? (Bytes.asciiEnd(data, from, to) - from) / width * width : 0);
        for (int at = last; at != UNFINISHED; at = recordEnd(data, at, to)) {
            last = at;
        }
        return last;
    }

    @Override
    public Splitter splitter(Block block) {
        return new Cutter(block);
    }

    @Override
    public Content contentAt(byte[] data, int from) {
        int at = from;
        while (data[at] == ' ' || data[at] == '\t') {
            at++;
        }
        if (!Lines.isEnd(data[at])) {
            return Content.VALUES;
        }
        return at - from > starts[starts.length - 1] ? Content.EMPTY_VALUES : Content.NOTHING;
    }

    private final class Cutter implements Splitter {
        private final byte[] data;
        private final int limit;
        private final boolean asciiOnce = ruler.countsAsciiOnce();
        /** Where each unit of the current record starts, unless the record is plain. */
        private int[] offsets = new int[0];

        private boolean plain;
        private int start;
        private int units;

        Cutter(Block block) {
            data = block.data();
            limit = block.to();
        }

        @Override
        public int split(int from, Cells cells) {
            int end = hasLineEnds ? Lines.textEnd(data, from) : recordEnd(data, from, limit);
            if (end == UNFINISHED) {
                return cutLast(from, cells);
            }
            cut(from, end, cells);
            if (units > width) {
                checkSurplus(end, cells);
            }
            cells.endRow(starts.length, 1);
            return hasLineEnds ? Lines.next(data, end) : end;
        }

        /** An editor may have ended the file with a line end. */
        private int cutLast(int from, Cells cells) {
            String rest = new String(data, from, limit - from, StandardCharsets.UTF_8);
            if (!rest.replace('\u001A', ' ').isBlank()) {
                cut(from, limit, cells);
                cells.addFault(
                        cells.size(),
                        Cells.Fault.WHOLE_ROW,
                        "The file ends in the middle of a record of width " + width + ": " + BlockSplitter.shown(rest)
                                + ".");
                cells.endRow(starts.length, 1);
            }
            return limit;
        }

        private void cut(int from, int to, Cells cells) {
            measure(from, to);
            int row = cells.size();
            for (int column = 0; column < starts.length; column++) {
                int first = offset(starts[column]);
                int behind = offset(ends[column]);
                if (first == WITHIN_CHARACTER || behind == WITHIN_CHARACTER) {
                    cells.addFault(
                            row, column, "Its width ends within a character. Check the widths and the encoding.");
                } else {
                    cells.starts[column][row] = first;
                    cells.ends[column][row] = behind;
                }
            }
        }

        private void checkSurplus(int end, Cells cells) {
            int from = Math.max(start, offset(width));
            String surplus = new String(data, from, end - from, StandardCharsets.UTF_8);
            if (!surplus.isBlank()) {
                cells.addFault(
                        cells.size(),
                        Cells.Fault.WHOLE_ROW,
                        "The line goes on with " + BlockSplitter.shown(surplus) + " beyond its width of " + width
                                + ".");
            }
        }

        private void measure(int from, int to) {
            start = from;
            plain = asciiOnce && Bytes.asciiEnd(data, from, to) == to;
            units = plain ? to - from : 0;
            if (plain) {
                return;
            }
            if (offsets.length <= 4 * (to - from)) {
                offsets = new int[4 * (to - from) + 1];
            }
            for (int at = from; at < to; at += Ruler.length(data[at])) {
                int next = units + ruler.units(data, at, Ruler.length(data[at]));
                Arrays.fill(offsets, units, next, WITHIN_CHARACTER);
                offsets[units] = at;
                units = next;
            }
            offsets[units] = to;
        }

        private int offset(int unit) {
            int within = Math.min(unit, units);
            return plain ? start + within : offsets[within];
        }
    }
}
