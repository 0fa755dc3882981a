package org.samovar.text.input.parse;

import java.nio.charset.StandardCharsets;

/**
 * Whole records of a file, as UTF-8 that is not yet validated.
 *
 * @param lines the line in the file of each record where lines were dropped or joined, and otherwise null
 */
public record Block(byte[] data, int from, int to, long[] lines) {
    private static final int SAMPLE_RECORDS = 32;
    private static final int SAMPLE_BYTES = 2048;

    Block(byte[] data, int from, int to) {
        this(data, from, to, null);
    }

    static Block copyOf(byte[] source, int from, int to) {
        byte[] data = new byte[to - from + Bytes.SLACK];
        System.arraycopy(source, from, data, 0, to - from);
        return new Block(data, 0, to - from);
    }

    int length() {
        return to - from;
    }

    Block range(int start, int end) {
        return new Block(data, start, end);
    }

    /** A single record without its line end. */
    String text() {
        return new String(data, from, Lines.withoutEnd(data, from, to) - from, StandardCharsets.UTF_8);
    }

    /** Whether a single record is an empty line. */
    boolean isBlank() {
        return Lines.withoutEnd(data, from, to) == from;
    }

    /** The mean length of the first few records. */
    int recordBytes(Framing framing) {
        int sampleEnd = from + Math.clamp(length() / 8, 1, SAMPLE_BYTES);
        int records = 0;
        int at = from;
        while (at < sampleEnd && records < SAMPLE_RECORDS) {
            int end = framing.recordEnd(data, at, to);
            at = end == Framing.UNFINISHED ? to : end;
            records++;
        }
        return (at - from) / records;
    }
}
