package org.samovar.text.input.parse;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Records whose values are parted by a separator.
 *
 * @param maxWidth how many values a record may have before further ones, unless blank, are a fault
 * @param joinedWidth the width of a full row where unenclosed values may hold line breaks, and otherwise 0
 */
public record Delimited(Dialect dialect, int maxWidth, int joinedWidth) implements Layout {
    public Delimited(Dialect dialect) {
        this(dialect, Integer.MAX_VALUE, 0);
    }

    @Override
    public int recordEnd(byte[] data, int from, int to) {
        return new RecordScanner(this, data, to).recordEnd(from, true);
    }

    @Override
    public int lastRecordEnd(byte[] data, int from, int to, boolean atEnd) {
        EnclosureCount count = EnclosureCount.of(dialect, data, from, to);
        IntUnaryOperator lastLineEnd =
                count == null ? limit -> scanToLastLineEnd(data, from, limit) : count::lastLineEnd;
        int end = lastLineEnd.applyAsInt(to);
        if (joinedWidth == 0 || atEnd || end == from) {
            return end;
        }
        RecordScanner scanner = new RecordScanner(this, data, end);
        int lastLine = Lines.lineStart(data, from, Lines.withoutEnd(data, from, end));
        scanner.lineEnd(lastLineEnd.applyAsInt(lastLine));
        if (scanner.width() >= joinedWidth) {
            return end;
        }
        int last = from;
        for (int at = from; at >= 0; at = scanner.recordEnd(at, false)) {
            last = at;
        }
        return last;
    }

    @Override
    public Splitter splitter(Block block) {
        return new DelimitedSplitter(this, block);
    }

    @Override
    public Content contentAt(byte[] data, int from) {
        byte[] separator = dialect.separator();
        Content content = Content.NOTHING;
        int at = from;
        while (!Lines.isEnd(data[at])) {
            if (Bytes.startsWith(data, at, separator)) {
                at += separator.length;
                content = Content.EMPTY_VALUES;
            } else if (data[at] == ' ' || data[at] == '\t') {
                at++;
            } else {
                return Content.VALUES;
            }
        }
        return content;
    }

    /** For trying another separator on a record's first line. */
    Delimited partedBy(String separator) {
        return new Delimited(Dialect.of(separator, new String(dialect.enclosure(), StandardCharsets.UTF_8), "", false));
    }

    /** The values of a single record. An enclosure that is never closed ends them. */
    List<String> values(Block original) {
        Block record = Block.copyOf(original.data(), original.from(), original.to());
        ValueScanner scanner = new ValueScanner(dialect, record.data(), record.to());
        List<String> values = new ArrayList<>();
        int stop = record.from() - dialect.separator().length;
        do {
            stop = scanner.scan(stop + dialect.separator().length);
            if (stop == UNFINISHED) {
                break;
            }
            if (scanner.special && !scanner.malformed) {
                scanner.unescape();
            }
            values.add(scanner.text());
        } while (!Lines.isEnd(record.data()[stop]));
        return values;
    }

    /** Whether a single record holds the separator. */
    boolean isSeparated(Block record) {
        RecordScanner scanner = new RecordScanner(this, record.data(), record.to());
        scanner.lineEnd(record.from());
        return scanner.width() > 1;
    }

    /** Only enclosures can hide a line end, so only the records that have one are scanned. */
    private int scanToLastLineEnd(byte[] data, int from, int to) {
        if (dialect.enclosure().length == 0) {
            return to;
        }
        RecordScanner scanner = new RecordScanner(this, data, to);
        byte quote = dialect.enclosure()[0];
        int at = from;
        for (int found = Bytes.indexOf(data, at, to, quote); found < to; found = Bytes.indexOf(data, at, to, quote)) {
            int record = Lines.lineStart(data, at, found);
            at = scanner.lineEnd(record);
            if (at == UNFINISHED) {
                return record;
            }
        }
        return to;
    }
}
