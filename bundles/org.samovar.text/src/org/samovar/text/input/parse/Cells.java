package org.samovar.text.input.parse;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.samovar.core.column.BytesColumn;

/** The values of some records, as ranges of their block. */
public final class Cells {
    final int[][] starts;
    final int[][] ends;

    private final Block block;
    private final int firstRecord;
    private final int[] widths;
    private final int[] lineOffsets;
    private final List<Fault> faults = new ArrayList<>();
    private int size;
    /** Where the block knows its lines, this counts records. */
    private int lineCount;

    private int firstEmptyRow = -1;

    /**
     * Something wrong with a row.
     *
     * @param column the value at fault, or {@link #WHOLE_ROW}
     */
    public record Fault(int row, int column, String problem) {
        public static final int WHOLE_ROW = -1;
    }

    Cells(Block block, int firstRecord, int columns, int capacity) {
        this.block = block;
        this.firstRecord = firstRecord;
        starts = new int[columns][];
        ends = new int[columns][];
        for (int column = 0; column < columns; column++) {
            starts[column] = new int[capacity];
            ends[column] = new int[capacity];
        }
        widths = new int[capacity];
        lineOffsets = new int[capacity];
    }

    public int size() {
        return size;
    }

    /** How many values a row's record holds, declared or not. */
    public int width(int row) {
        return widths[row];
    }

    /** Whether any record holds more than one value. */
    public boolean isSeparated() {
        for (int row = 0; row < size; row++) {
            if (widths[row] > 1) {
                return true;
            }
        }
        return false;
    }

    /** The first row of only separators and blanks, or -1. */
    public int firstEmptyRow() {
        return firstEmptyRow;
    }

    /** In the order of the rows. */
    public List<Fault> faults() {
        return faults;
    }

    /** The line of the file on which a row starts, given the line on which these cells start. */
    public long line(int row, long firstLine) {
        return block.lines() == null ? firstLine + lineOffsets[row] : block.lines()[firstRecord + lineOffsets[row]];
    }

    /** By how many lines these cells move the first line of the next ones. */
    public int lineCount() {
        return block.lines() == null ? lineCount : 0;
    }

    /** A column in which the values that short rows lack are null. The caller may still change its ranges. */
    public BytesColumn column(int column, boolean emptyIsNull) {
        int[] from = starts[column];
        int[] to = ends[column];
        int first = firstEmpty(from, to);
        boolean[] nulls = first < size ? new boolean[size] : null;
        for (int row = first; row < size; row++) {
            nulls[row] = from[row] == to[row] & (emptyIsNull | widths[row] <= column);
        }
        return new BytesColumn(block.data(), from, to, nulls, size);
    }

    public String text(int row, int column) {
        int from = starts[column][row];
        return new String(block.data(), from, ends[column][row] - from, StandardCharsets.UTF_8);
    }

    boolean isFull() {
        return size == widths.length;
    }

    /** Completes the row at {@link #size()}. */
    void endRow(int width, int lines) {
        widths[size] = width;
        lineOffsets[size++] = lineCount;
        lineCount += block.lines() == null ? lines : 1;
    }

    /** Of the row at {@link #size()}. */
    void noteEmptyRow() {
        firstEmptyRow = firstEmptyRow < 0 ? size : firstEmptyRow;
    }

    int recordCount() {
        return lineCount;
    }

    void skipLine() {
        lineCount++;
    }

    void addFault(int row, int column, String problem) {
        faults.add(new Fault(row, column < starts.length ? column : Fault.WHOLE_ROW, problem));
    }

    private int firstEmpty(int[] from, int[] to) {
        int row = 0;
        while (row < size && from[row] != to[row]) {
            row++;
        }
        return row;
    }
}
