package org.samovar.text.input.parse;

/** How a file's records hold their values. It is safe to use from several threads at once. */
public interface Layout extends Framing {
    /** A splitter for one block. */
    Splitter splitter(Block block);

    /** Takes records apart. It may rewrite a record's bytes. */
    interface Splitter {
        /** Adds the record that starts at a position as a row, and returns its end. */
        int split(int from, Cells cells);
    }
}
