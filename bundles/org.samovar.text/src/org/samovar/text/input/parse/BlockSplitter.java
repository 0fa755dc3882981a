package org.samovar.text.input.parse;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Validates blocks and takes them apart, on any thread.
 *
 * @param columns how many of a record's values are wanted
 * @param charset the file's encoding, for messages
 */
public record BlockSplitter(Layout layout, int columns, boolean skipsEmptyLines, int batchRows, Charset charset) {
    private static final int SHOWN_CHARACTERS = 80;

    /** The block's rows, in parts that are no larger than a batch. */
    public List<Cells> split(Block block) {
        BitSet invalid = Utf8Validator.replaceInvalid(block.data(), block.from(), block.to());
        Layout.Splitter splitter = layout.splitter(block);
        List<Cells> parts = new ArrayList<>();
        int records = 0;
        int at = block.from();
        while (at < block.to()) {
            Block rest = block.range(at, block.to());
            long expected = rest.length() / rest.recordBytes(layout);
            Cells cells = new Cells(block, records, columns, (int) Math.min(batchRows, expected * 5 / 4 + 1));
            at = fill(cells, splitter, rest, invalid);
            records += cells.recordCount();
            parts.add(cells);
        }
        return parts;
    }

    /** Text for a message, in quotes and of a bearable length. */
    public static String shown(String text) {
        boolean cut = text.length() > SHOWN_CHARACTERS;
        String head = cut ? text.substring(0, SHOWN_CHARACTERS) + "..." : text;
        return "'" + head.replace("\r", "\\r").replace("\n", "\\n").replace("\t", "\\t") + "'";
    }

    private int fill(Cells cells, Layout.Splitter splitter, Block block, BitSet invalid) {
        byte[] data = block.data();
        int at = block.from();
        int nextInvalid = invalid.nextSetBit(at);
        boolean watchesBlanks = skipsEmptyLines && columns > 1;
        byte separator =
                layout instanceof Delimited delimited && delimited.dialect().separator().length > 0
                        ? delimited.dialect().separator()[0]
                        : (byte) ' ';
        while (at < block.to() && !cells.isFull()) {
            Layout.Content content = watchesBlanks && mayBeEmpty(data[at], separator)
                    ? layout.contentAt(data, at)
                    : Layout.Content.VALUES;
            if (skipsEmptyLines && Lines.isEnd(data[at]) || content == Layout.Content.NOTHING) {
                at = Lines.next(data, Lines.textEnd(data, at));
                cells.skipLine();
            } else {
                if (content == Layout.Content.EMPTY_VALUES) {
                    cells.noteEmptyRow();
                }
                at = splitter.split(at, cells);
                if (nextInvalid >= 0 && nextInvalid < at) {
                    reportInvalid(cells, nextInvalid);
                    nextInvalid = invalid.nextSetBit(at);
                }
            }
        }
        return at;
    }

    private static boolean mayBeEmpty(byte first, byte separator) {
        return first == separator || first == ' ' || first == '\t';
    }

    static String invalidIn(Charset charset) {
        return " holds bytes that are not valid " + charset
                + ". Set the step's encoding to the one that the file was saved in.";
    }

    private void reportInvalid(Cells cells, int position) {
        int row = cells.size() - 1;
        int column = 0;
        while (column < columns && (position < cells.starts[column][row] || position >= cells.ends[column][row])) {
            column++;
        }
        String subject = column < columns ? shown(cells.text(row, column)) : "The line";
        cells.addFault(row, column, subject + invalidIn(charset));
    }
}
