package org.samovar.text.input.parse;

import java.io.IOException;
import java.io.InputStream;

/** Cuts a stream into blocks of whole records. A last line without a line end is given one. */
final class BlockReader {
    static final int MAX_RECORD_BYTES = 64 << 20;

    /** A block and the batch made of it stay in the second-level cache through the next steps. */
    private static final int BLOCK_BYTES = 256 << 10;

    private static final int FIRST_BLOCK_BYTES = 8 << 10;
    /** Searching a larger record anew after each short read from a pipe would take quadratic time. */
    private static final int MAX_LIVE_BYTES = 4 << 20;

    private static final byte DOS_END_OF_FILE = 0x1A;

    private final InputStream in;
    private final boolean live;
    private final int batchRows;
    private int blockBytes;
    private byte[] buffer = new byte[Bytes.SLACK];
    private int start;
    private int filled;
    private boolean ended;

    /** A live stream's records are handed over as they come, without waiting for a full block. */
    BlockReader(InputStream in, boolean live, int batchRows) {
        this.in = in;
        this.live = live;
        this.batchRows = batchRows;
        blockBytes = (int) Math.min(FIRST_BLOCK_BYTES, 2L * batchRows);
    }

    /** The next records, or null at the end. */
    Block next(Framing framing) throws IOException {
        int end = framing.lastRecordEnd(buffer, start, wholeLinesEnd(framing), ended);
        while (end == start) {
            if (!fill(framing)) {
                requireNothingLeft();
                return null;
            }
            end = framing.lastRecordEnd(buffer, start, wholeLinesEnd(framing), ended);
        }
        Block block = new Block(buffer, start, end);
        if (!ended) {
            long batchBytes = (long) batchRows * block.recordBytes(framing) * 7 / 8;
            blockBytes = Math.clamp(Math.min(batchBytes, 4L * blockBytes), 1, BLOCK_BYTES);
        }
        start = end;
        if (block.length() < buffer.length / 2) {
            return Block.copyOf(buffer, block.from(), end);
        }
        moveTo(ended ? filled - start + 1 : filled - start + blockBytes);
        return block;
    }

    /** A copy of the record that starts so many bytes ahead, or null if there is no whole one. */
    Block peek(Framing framing, int ahead) throws IOException {
        int end = framing.recordEnd(buffer, start + ahead, wholeLinesEnd(framing));
        while (end == Framing.UNFINISHED) {
            if (!fill(framing)) {
                return null;
            }
            end = framing.recordEnd(buffer, start + ahead, wholeLinesEnd(framing));
        }
        return Block.copyOf(buffer, start + ahead, end);
    }

    void skip(int bytes) {
        start += bytes;
    }

    private int wholeLinesEnd(Framing framing) {
        if (!framing.hasLineEnds()) {
            return filled;
        }
        boolean feedMayFollow = filled > start && buffer[filled - 1] == '\r';
        return Lines.lineStart(buffer, start, feedMayFollow ? filled - 1 : filled);
    }

    /** Reads on. False if the stream has ended or the record is too long. */
    private boolean fill(Framing framing) throws IOException {
        int pending = filled - start;
        if (ended || pending >= MAX_RECORD_BYTES) {
            return false;
        }
        if (filled == buffer.length - Bytes.SLACK) {
            moveTo(pending + Math.max(blockBytes, pending / 4));
        }
        int room = buffer.length - Bytes.SLACK - filled;
        if (live && pending < MAX_LIVE_BYTES) {
            int count = in.read(buffer, filled, room);
            ended = count < 0;
            filled += Math.max(0, count);
        } else {
            int count = in.readNBytes(buffer, filled, room);
            ended = count < room;
            filled += count;
        }
        if (ended && framing.hasLineEnds()) {
            endLastLine();
        }
        return true;
    }

    private void endLastLine() {
        if (filled > start && buffer[filled - 1] == DOS_END_OF_FILE) {
            filled--;
        }
        if (filled > start && buffer[filled - 1] != '\n') {
            buffer[filled++] = '\n';
        }
    }

    private void moveTo(int capacity) {
        byte[] moved = new byte[Math.min(capacity, MAX_RECORD_BYTES) + Bytes.SLACK];
        System.arraycopy(buffer, start, moved, 0, filled - start);
        buffer = moved;
        filled -= start;
        start = 0;
    }

    private void requireNothingLeft() throws UnfinishedRecordException {
        if (!ended) {
            throw new UnfinishedRecordException("The record that starts here is longer than the limit of "
                    + (MAX_RECORD_BYTES >> 20) + " MB. Look for an enclosure that is never closed.");
        }
        if (filled > start) {
            throw new UnfinishedRecordException("An enclosure in the record that starts here is never closed.");
        }
    }
}
