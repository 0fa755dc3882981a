package org.samovar.text.input.parse;

import java.util.List;

/** Takes the delimited records of one block apart. */
final class DelimitedSplitter implements Layout.Splitter {
    private final Delimited layout;
    private final Block block;
    private final ValueScanner value;
    private final PlainRecords plain;
    private final int separatorLength;
    private int width;
    private int lines;

    DelimitedSplitter(Delimited layout, Block block) {
        this.layout = layout;
        this.block = block;
        value = new ValueScanner(layout.dialect(), block.data(), block.to());
        plain = new PlainRecords(layout.dialect(), block);
        separatorLength = layout.dialect().separator().length;
    }

    @Override
    public int split(int from, Cells cells) {
        int columns = cells.starts.length;
        int end = columns < layout.joinedWidth() ? PlainRecords.NOT_PLAIN : plain.split(from, cells);
        if (end == PlainRecords.NOT_PLAIN) {
            return splitAny(from, cells);
        }
        cells.endRow(columns, 1);
        return end;
    }

    private int splitAny(int from, Cells cells) {
        lines = 1;
        int end = splitLine(from, cells, 0);
        if (width < layout.joinedWidth() && !value.enclosed) {
            end = joinNextLines(end, cells);
        }
        cells.endRow(width, lines);
        return end;
    }

    private int splitLine(int from, Cells cells, int firstColumn) {
        byte[] data = block.data();
        int[][] starts = cells.starts;
        int[][] ends = cells.ends;
        int row = cells.size();
        int column = firstColumn;
        int stop = from - separatorLength;
        do {
            stop = value.scan(stop + separatorLength);
            if (value.special) {
                stop = resolve(stop, cells, column);
            }
            if (column < starts.length) {
                starts[column][row] = value.start;
                ends[column][row] = value.end;
            } else if (column >= layout.maxWidth()) {
                checkSurplus(cells);
            }
            column++;
        } while (!Lines.isEnd(data[stop]));
        width = column;
        return Lines.next(data, stop);
    }

    /** The last value of each line runs on into the first of the next. */
    private int joinNextLines(int from, Cells cells) {
        int end = new RecordScanner(layout, block.data(), block.to()).joinedEnd(from, width);
        int at = from;
        while (at < end) {
            int column = width - 1;
            boolean declared = column < cells.starts.length;
            int start = declared ? cells.starts[column][cells.size()] : 0;
            at = splitLine(at, cells, column);
            lines++;
            if (declared) {
                cells.starts[column][cells.size()] = start;
            }
        }
        return at;
    }

    private int resolve(int stop, Cells cells, int column) {
        lines += value.breaks;
        // The block was cut outside enclosures, but mending invalid bytes can open one.
        boolean unclosed = stop == Framing.UNFINISHED;
        if (unclosed) {
            value.end = block.to() - 1;
        }
        if (unclosed || value.malformed) {
            cells.addFault(
                    cells.size(),
                    column,
                    BlockSplitter.shown(value.text()) + " starts with the enclosure but does not end at the one that"
                            + " closes it. Close the value, double the enclosures within it, or clear the step's"
                            + " enclosure.");
        } else {
            value.unescape();
        }
        return unclosed ? value.end : stop;
    }

    private void checkSurplus(Cells cells) {
        List<Cells.Fault> faults = cells.faults();
        boolean reported = !faults.isEmpty() && faults.getLast().row() == cells.size();
        if (!reported && !value.isBlank(value.start, value.end)) {
            cells.addFault(
                    cells.size(),
                    Cells.Fault.WHOLE_ROW,
                    "The header has " + layout.maxWidth() + " columns, but this row goes on with "
                            + BlockSplitter.shown(value.text()) + ". A value that holds the separator "
                            + BlockSplitter.shown(layout.dialect().separatorText()) + " must be enclosed.");
        }
    }
}
