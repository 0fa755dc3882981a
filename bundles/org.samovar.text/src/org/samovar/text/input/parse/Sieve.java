package org.samovar.text.input.parse;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.stream.LongStream;

/** Drops the lines that an outline says are no rows, and joins those that are one. */
final class Sieve {
    private final Outline outline;
    private final Framing framing;
    private final Queue<Line> maybeFooter = new ArrayDeque<>();
    private final ByteArrayOutputStream rows = new ByteArrayOutputStream();
    private final ByteArrayOutputStream row = new ByteArrayOutputStream();
    private LongStream.Builder rowLines = LongStream.builder();
    private long nextLine;
    private long rowLine;
    private int linesOfRow;
    private int rowsOfPage;
    private int marginLeft;
    private boolean ended;

    private record Line(Block text, long number) {}

    Sieve(Outline outline, Framing framing, long firstLine) {
        this.outline = outline;
        this.framing = framing;
        nextLine = firstLine;
    }

    /** The next rows, or null at the end. */
    Block next(BlockReader reader) throws IOException {
        while (rows.size() == 0 && !ended) {
            Block block = reader.next(framing);
            if (block == null) {
                ended = true;
            } else {
                sift(block);
            }
            if (ended && linesOfRow > 0) {
                endRow();
            }
        }
        return rows.size() == 0 ? null : take();
    }

    /** The line that follows those read so far. */
    long nextLine() {
        return nextLine;
    }

    private void sift(Block block) {
        for (int at = block.from(); at < block.to() && !ended; ) {
            Block text = block.range(at, framing.recordEnd(block.data(), at, block.to()));
            if (passesFilters(text)) {
                place(new Line(text, nextLine));
            }
            nextLine += Lines.count(block.data(), at, text.to());
            at = text.to();
        }
    }

    private boolean passesFilters(Block record) {
        if (outline.skipsEmptyLines() && record.isBlank()) {
            return false;
        }
        String text = outline.filters().isEmpty() ? "" : record.text();
        boolean needsMatch = false;
        boolean matched = false;
        for (LineFilter filter : outline.filters()) {
            if (filter.keeps()) {
                needsMatch = true;
                matched = matched || filter.matches(text);
            } else if (filter.matches(text)) {
                ended = filter.endsFile();
                return false;
            }
        }
        return matched || !needsMatch;
    }

    private void place(Line line) {
        if (marginLeft > 0) {
            marginLeft--;
        } else if (outline.rowsPerPage() > 0) {
            addToRow(line);
        } else {
            maybeFooter.add(line);
            if (maybeFooter.size() > outline.footerLines()) {
                addToRow(maybeFooter.remove());
            }
        }
    }

    private void addToRow(Line line) {
        Block text = line.text();
        rowLine = linesOfRow == 0 ? line.number() : rowLine;
        row.write(text.data(), text.from(), Lines.withoutEnd(text.data(), text.from(), text.to()) - text.from());
        if (++linesOfRow > outline.wraps()) {
            endRow();
        }
    }

    private void endRow() {
        row.write('\n');
        rows.writeBytes(row.toByteArray());
        row.reset();
        rowLines.add(rowLine);
        linesOfRow = 0;
        if (++rowsOfPage == outline.rowsPerPage()) {
            rowsOfPage = 0;
            marginLeft = outline.footerLines() + outline.headerLines();
        }
    }

    private Block take() {
        int length = rows.size();
        rows.writeBytes(new byte[Bytes.SLACK]);
        Block block = new Block(rows.toByteArray(), 0, length, rowLines.build().toArray());
        rows.reset();
        rowLines = LongStream.builder();
        return block;
    }
}
