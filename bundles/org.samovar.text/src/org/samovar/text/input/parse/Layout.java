package org.samovar.text.input.parse;

/** How a file's records hold their values. It is safe to use from several threads at once. */
public interface Layout extends Framing {
    /** A splitter for one block. */
    Splitter splitter(Block block);

    /** What the line that starts at a position holds. */
    Content contentAt(byte[] data, int from);

    /** Tells rows from lines that only look empty. */
    enum Content {
        VALUES,
        /** Only separators or padding, as a spreadsheet saves an empty row. */
        EMPTY_VALUES,
        /** Blanks that cannot be a row of several values. */
        NOTHING
    }

    /** Takes records apart. It may rewrite a record's bytes. */
    interface Splitter {
        /** Adds the record that starts at a position as a row, and returns its end. */
        int split(int from, Cells cells);
    }
}
