package org.samovar.text.input.parse;

/** Records that are plain lines, ended by LF, CRLF or CR. */
public class Lines implements Framing {
    private static final long FEEDS = Bytes.pattern((byte) '\n');

    @Override
    public int recordEnd(byte[] data, int from, int to) {
        return from < to ? next(data, textEnd(data, from)) : UNFINISHED;
    }

    @Override
    public int lastRecordEnd(byte[] data, int from, int to, boolean atEnd) {
        return lineStart(data, from, to);
    }

    static boolean isEnd(int value) {
        return value == '\n' || value == '\r';
    }

    /** The position of the next line end, which must exist. */
    static int textEnd(byte[] data, int from) {
        int at = Bytes.nextStop(data, from, FEEDS, FEEDS);
        while (!isEnd(data[at])) {
            at = Bytes.nextStop(data, at + 1, FEEDS, FEEDS);
        }
        return at;
    }

    /** The position behind the line end at a position. */
    static int next(byte[] data, int at) {
        return data[at] == '\r' && data[at + 1] == '\n' ? at + 2 : at + 1;
    }

    /** The position behind the last line end before {@code at}, or {@code from}. */
    static int lineStart(byte[] data, int from, int at) {
        int start = at;
        while (start > from && !isEnd(data[start - 1])) {
            start--;
        }
        return start;
    }

    /** Where a record's text ends, given the record's end. */
    static int withoutEnd(byte[] data, int from, int to) {
        int end = to > from && data[to - 1] == '\n' ? to - 1 : to;
        return end > from && data[end - 1] == '\r' ? end - 1 : end;
    }

    /** The number of lines in a range that ends with a line end. */
    static int count(byte[] data, int from, int to) {
        int lines = 0;
        for (int at = from; at < to; at = next(data, textEnd(data, at))) {
            lines++;
        }
        return lines;
    }
}
