package org.samovar.text.input.parse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;

/** Reads a text's header, and then its rows in blocks that other threads can take apart. */
public final class TextReader {
    private final BlockReader blocks;
    private final Header header;
    private final Layout layout;
    private final BlockSplitter splitter;
    private final Sieve sieve;

    /** A live stream, such as a pipe, is not read further ahead than needed. The caller closes the stream. */
    public TextReader(InputStream raw, boolean live, TextFormat format, int batchRows) throws IOException {
        Utf8Stream text = Utf8Stream.of(raw, format.charset());
        InputStream bytes = format.dropsStrayReturns() ? new StrayReturnFilter(text.bytes()) : text.bytes();
        Outline outline = format.outline();
        blocks = new BlockReader(bytes, live, batchRows);
        header = new Header(blocks, format.layout(), outline, format.names(), live);
        layout = header.layout();
        sieve = outline.isPlain() ? null : new Sieve(outline, layout, header.lines() + 1);
        boolean skipsEmptyLines = outline.skipsEmptyLines() && layout.hasLineEnds();
        splitter = new BlockSplitter(layout, format.names().size(), skipsEmptyLines, batchRows, text.charset());
    }

    public Header header() {
        return header;
    }

    /** The next rows, or null at the end. */
    public Block next() throws IOException {
        return sieve == null ? blocks.next(layout) : sieve.next(blocks);
    }

    /** Any thread may call this. */
    public List<Cells> split(Block block) {
        return splitter.split(block);
    }

    /** The line behind the last block, given the sum of the cells' {@link Cells#lineCount}s and the first row's line. */
    public long nextLine(long counted) {
        return sieve == null ? counted : sieve.nextLine();
    }

    Charset charset() {
        return splitter.charset();
    }
}
