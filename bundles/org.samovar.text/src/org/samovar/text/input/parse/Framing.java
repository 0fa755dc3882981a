package org.samovar.text.input.parse;

/** Finds where records end. Each {@code from} is the start of a record, and an end lies behind the line end. */
public interface Framing {
    /** The record does not end within the bytes given. */
    int UNFINISHED = -1;

    /** The end of the first record, or {@link #UNFINISHED}. */
    int recordEnd(byte[] data, int from, int to);

    /**
     * The end of the last whole record, or {@code from}.
     *
     * @param atEnd whether the file ends at {@code to}
     */
    int lastRecordEnd(byte[] data, int from, int to, boolean atEnd);

    /** Whether line ends part the records, rather than their length. */
    default boolean hasLineEnds() {
        return true;
    }
}
