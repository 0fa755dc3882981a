package org.samovar.text.input.parse;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;

/**
 * Drops each CR that no LF follows, as Text file input's "mixed" format does. A file whose first line ends in CR alone
 * keeps them, since they are its line ends. The buffer read into needs {@link Bytes#SLACK}.
 */
final class StrayReturnFilter extends BulkStream {
    private static final int LOOK_AHEAD = 2;
    private static final byte RETURN = '\r';

    private final PushbackInputStream in;
    private boolean decided;
    private boolean returnsEndLines;

    StrayReturnFilter(InputStream in) {
        this.in = new PushbackInputStream(in, LOOK_AHEAD);
    }

    @Override
    public int read(byte[] buffer, int from, int length) throws IOException {
        int end = from;
        while (end == from) {
            int count = in.read(buffer, from, length);
            if (count < 0) {
                return count;
            }
            end = from + count;
            if (!decided) {
                decide(buffer, from, end);
            }
            end = returnsEndLines ? end : dropStrays(buffer, from, end);
        }
        return end - from;
    }

    private void decide(byte[] data, int from, int to) throws IOException {
        int at = from;
        while (at < to && !Lines.isEnd(data[at])) {
            at++;
        }
        decided = at < to;
        if (decided && data[at] == RETURN) {
            // CR CR LF is what a second conversion to DOS line ends leaves.
            int second = byteAt(data, at + 1, to);
            returnsEndLines = (second == RETURN ? byteAt(data, at + 2, to) : second) != '\n';
        }
    }

    private int dropStrays(byte[] data, int from, int to) throws IOException {
        int written = from;
        int kept = from;
        for (int at = Bytes.indexOf(data, from, to, RETURN); at < to; at = Bytes.indexOf(data, at + 1, to, RETURN)) {
            if (byteAt(data, at + 1, to) != '\n') {
                System.arraycopy(data, kept, data, written, at - kept);
                written += at - kept;
                kept = at + 1;
            }
        }
        if (kept > written) {
            System.arraycopy(data, kept, data, written, to - kept);
        }
        return written + to - kept;
    }

    /** A byte that was read, or one still to be read. */
    private int byteAt(byte[] data, int at, int to) throws IOException {
        if (at < to) {
            return data[at];
        }
        byte[] ahead = in.readNBytes(at - to + 1);
        in.unread(ahead);
        return ahead.length > at - to ? ahead[at - to] : -1;
    }
}
