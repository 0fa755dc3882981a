package org.samovar.text.input.parse;

import java.nio.charset.StandardCharsets;

/**
 * The grammar of delimited values, over bytes that end with a line end. Both the search for a block's end and the
 * splitting of the block use it, so they cannot disagree. An enclosure counts only at the start of a value.
 */
final class ValueScanner {
    private static final int NO_BYTE = 256;

    /** The range of the latest value, without its enclosures. */
    int start;

    int end;
    /** Whether the latest value needs {@link #unescape}, has line breaks or is malformed. */
    boolean special;
    /** The line breaks within the latest value. */
    int breaks;

    boolean enclosed;
    boolean malformed;

    private final byte[] data;
    private final int limit;
    private final byte[] separator;
    private final byte[] enclosure;
    private final byte[] escape;
    private final boolean breaksInEnclosures;
    private final int wholeSeparator;
    private final int enclosureStart;
    private final long separators;
    private final long enclosures;
    private final long escapes;

    ValueScanner(Dialect dialect, byte[] data, int limit) {
        this.data = data;
        this.limit = limit;
        separator = dialect.separator();
        enclosure = dialect.enclosure();
        escape = dialect.escape();
        breaksInEnclosures = dialect.breaksInEnclosures();
        wholeSeparator = separator.length == 1 ? separator[0] : NO_BYTE;
        enclosureStart = enclosure.length > 0 ? enclosure[0] : NO_BYTE;
        separators = pattern(separator);
        enclosures = pattern(enclosure);
        escapes = pattern(escape);
    }

    /** Scans a value. Returns the position of the separator or line end behind it, or {@link Framing#UNFINISHED}. */
    int scan(int from) {
        special = false;
        enclosed = opensEnclosure(from);
        if (enclosed) {
            return scanEnclosed(from);
        }
        int stop = plainEnd(from);
        start = from;
        end = stop;
        return stop;
    }

    boolean opensEnclosure(int at) {
        return data[at] == enclosureStart && (enclosure.length == 1 || Bytes.startsWith(data, at, enclosure));
    }

    /** Undoes the latest value's escapes and doubled enclosures in place, and moves its end. */
    void unescape() {
        byte[] escapable = enclosed ? enclosure : separator;
        // Kettle leaves a doubled enclosure as it is once an escape character is set.
        byte[] prefix = escape.length > 0 ? escape : enclosure;
        int written = start;
        int at = start;
        while (at < end) {
            int kept = data[at] == prefix[0] ? escapedLength(at, prefix, escapable) : 0;
            if (kept > 0 && at + prefix.length + kept <= end) {
                at += prefix.length;
            } else {
                kept = 1;
            }
            while (kept-- > 0) {
                data[written++] = data[at++];
            }
        }
        end = written;
    }

    String text() {
        return new String(data, start, end - start, StandardCharsets.UTF_8);
    }

    private int plainEnd(int from) {
        int at = Bytes.nextStop(data, from, separators, escapes);
        while (!endsValue(at)) {
            at = Bytes.nextStop(data, pass(at, separator), separators, escapes);
        }
        return at;
    }

    private boolean endsValue(int at) {
        byte value = data[at];
        return value == wholeSeparator || Lines.isEnd(value) || Bytes.startsWith(data, at, separator);
    }

    private int scanEnclosed(int from) {
        start = from + enclosure.length;
        int at = Bytes.nextStop(data, start, enclosures, escapes);
        if (opensEnclosure(at) && endsValue(at + enclosure.length)) {
            end = at;
            return at + enclosure.length;
        }
        return scanToClose(from, at);
    }

    private int scanToClose(int from, int firstStop) {
        int at = firstStop;
        while (true) {
            if (opensEnclosure(at)) {
                if (!opensEnclosure(at + enclosure.length)) {
                    return close(from, at);
                }
                markSpecial();
                at += 2 * enclosure.length;
            } else if (Lines.isEnd(data[at])) {
                markSpecial();
                if (!breaksInEnclosures) {
                    return malformed(from, at);
                }
                at = Lines.next(data, at);
                breaks++;
                if (at >= limit) {
                    return Framing.UNFINISHED;
                }
            } else {
                at = pass(at, enclosure);
            }
            at = Bytes.nextStop(data, at, enclosures, escapes);
        }
    }

    /**
     * Blanks may follow the enclosure. Other text may if the value ends in another enclosure, as {@code "a "b" c"}
     * does, unless it looks as if an enclosure that was left open has run into the next one.
     */
    private int close(int from, int at) {
        int behind = at + enclosure.length;
        int stop = plainEnd(behind);
        end = at;
        if (isBlank(behind, stop)) {
            return stop;
        }
        markSpecial();
        end = stop - enclosure.length;
        boolean ranOn = breaks > 0
                || at - separator.length >= start && Bytes.startsWith(data, at - separator.length, separator);
        return !ranOn && end >= behind && opensEnclosure(end) ? stop : malformed(from, stop);
    }

    private int malformed(int from, int stop) {
        malformed = true;
        start = from;
        end = stop;
        return stop;
    }

    boolean isBlank(int from, int to) {
        int at = from;
        while (at < to && (data[at] == ' ' || data[at] == '\t')) {
            at++;
        }
        return at == to;
    }

    /** Steps over an escape and what it protects, or over one byte. */
    private int pass(int at, byte[] escapable) {
        int length = escapedLength(at, escape, escapable);
        if (length == 0) {
            return at + 1;
        }
        markSpecial();
        return at + escape.length + length;
    }

    /** The length of what a prefix at a position protects, or 0. */
    private int escapedLength(int at, byte[] prefix, byte[] escapable) {
        if (!Bytes.startsWith(data, at, prefix)) {
            return 0;
        }
        if (Bytes.startsWith(data, at + prefix.length, escapable)) {
            return escapable.length;
        }
        return Bytes.startsWith(data, at + prefix.length, prefix) ? prefix.length : 0;
    }

    /** The details are reset here, so that an ordinary value need not. */
    private void markSpecial() {
        if (!special) {
            special = true;
            breaks = 0;
            malformed = false;
        }
    }

    private static long pattern(byte[] mark) {
        return Bytes.pattern(mark.length > 0 ? mark[0] : (byte) '\n');
    }
}
