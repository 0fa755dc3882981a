package org.samovar.text.input.parse;

/** Steps over delimited records without changing them. */
final class RecordScanner {
    /** Whether a record goes on depends on lines beyond the limit. */
    static final int UNDECIDED = -2;

    private final ValueScanner values;
    private final byte[] data;
    private final int limit;
    private final int separatorLength;
    private final int joinedWidth;
    private int width;

    RecordScanner(Delimited layout, byte[] data, int limit) {
        this.data = data;
        this.limit = limit;
        values = new ValueScanner(layout.dialect(), data, limit);
        separatorLength = layout.dialect().separator().length;
        joinedWidth = layout.joinedWidth();
    }

    /** The number of values that {@link #lineEnd} last stepped over. */
    int width() {
        return width;
    }

    /** The position behind the first line end outside enclosures, or {@link Framing#UNFINISHED}. */
    int lineEnd(int from) {
        int count = 1;
        int stop = from < limit ? values.scan(from) : Framing.UNFINISHED;
        while (stop != Framing.UNFINISHED && !Lines.isEnd(data[stop])) {
            stop = values.scan(stop + separatorLength);
            count++;
        }
        width = count;
        return stop == Framing.UNFINISHED ? stop : Lines.next(data, stop);
    }

    /**
     * The end of a record, or a negative number.
     *
     * @param atEnd whether no record goes on beyond the limit
     */
    int recordEnd(int from, boolean atEnd) {
        int end = lineEnd(from);
        if (end == Framing.UNFINISHED || values.enclosed) {
            return end;
        }
        int joined = joinedEnd(end, width);
        return joined == UNDECIDED && atEnd ? end : joined;
    }

    /**
     * Where a record ends whose first line, of so many values, ends in an unenclosed value just before {@code from}. It
     * goes on only if that line and the next ones are all short, and make exactly one full row.
     */
    int joinedEnd(int from, int firstWidth) {
        if (firstWidth < 2 || firstWidth >= joinedWidth) {
            return from;
        }
        int total = firstWidth;
        int at = from;
        while (total < joinedWidth) {
            if (at < limit && values.opensEnclosure(at)) {
                return from;
            }
            at = lineEnd(at);
            if (at == Framing.UNFINISHED) {
                return UNDECIDED;
            }
            total += width - 1;
            if (total < joinedWidth && values.enclosed) {
                return from;
            }
        }
        return total == joinedWidth ? at : from;
    }
}
