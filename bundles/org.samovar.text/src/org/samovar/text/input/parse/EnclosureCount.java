package org.samovar.text.input.parse;

/**
 * Finds the ends of records by counting enclosures, eight bytes at a time. That agrees with {@link ValueScanner} as
 * long as each enclosure that the count takes for an opening one starts a value, or doubles another.
 */
final class EnclosureCount {
    private static final long ONES = Bytes.pattern((byte) 1);
    private static final long LOW_SEVEN = Bytes.pattern((byte) 0x7F);
    private static final long FEEDS = Bytes.pattern((byte) '\n');
    private static final long RETURNS = Bytes.pattern((byte) '\r');

    /** After this many bytes the next enclosure is searched for, which is faster where they are rare. */
    private static final int STRETCH = 256;

    private final byte[] data;
    private final int from;
    private final int to;
    private final byte enclosure;
    private boolean endsInside;

    private EnclosureCount(byte[] data, int from, int to, byte enclosure) {
        this.data = data;
        this.from = from;
        this.to = to;
        this.enclosure = enclosure;
    }

    /** Counts whole lines, the first of which starts a record. Null if only a scan of the values can tell. */
    static EnclosureCount of(Dialect dialect, byte[] data, int from, int to) {
        if (dialect.enclosure().length != 1
                || dialect.separator().length != 1
                || dialect.escape().length > 0
                || !dialect.breaksInEnclosures()) {
            return null;
        }
        EnclosureCount count = new EnclosureCount(data, from, to, dialect.enclosure()[0]);
        return count.run(dialect.separator()[0]) ? count : null;
    }

    /** The position behind the last line end outside enclosures, up to a limit that starts a line. */
    int lastLineEnd(int limit) {
        boolean inside = endsInside;
        int at = to;
        while (at > from && (at > limit || inside || !Lines.isEnd(data[at - 1]))) {
            inside ^= data[--at] == enclosure;
        }
        return at;
    }

    private boolean run(byte separator) {
        // The first byte starts a value, and has none before it to look at.
        endsInside = from < to && data[from] == enclosure;
        int at = Bytes.indexOf(data, from + 1, to, enclosure);
        while (at < to) {
            int end = Math.min(to, at + STRETCH);
            if (!count(at, end, Bytes.pattern(separator))) {
                return false;
            }
            at = Bytes.indexOf(data, end, to, enclosure);
        }
        return true;
    }

    /** Each word holds a flag in the lowest bit of each byte. */
    private boolean count(int start, int end, long separators) {
        long enclosures = Bytes.pattern(enclosure);
        long inside = endsInside ? 1 : 0;
        long misplaced = 0;
        for (int at = start; at < end; at += 8) {
            long found = ~differing(Bytes.word(data, at), enclosures) >>> 7 & ONES >>> 8 * Math.max(0, at + 8 - end);
            // The product holds in each byte the sum of the bytes up to it.
            long odd = (found + inside) * ONES;
            long before = Bytes.word(data, at - 1);
            long afterText = differing(before, enclosures)
                    & differing(before, separators)
                    & differing(before, FEEDS)
                    & differing(before, RETURNS);
            misplaced |= found & odd & afterText >>> 7;
            inside = odd >>> 56 & 1;
        }
        endsInside = inside != 0;
        return misplaced == 0;
    }

    /** Sets the high bit of exactly those bytes that differ. */
    private static long differing(long word, long pattern) {
        long difference = word ^ pattern;
        return (difference & LOW_SEVEN) + LOW_SEVEN | difference;
    }
}
