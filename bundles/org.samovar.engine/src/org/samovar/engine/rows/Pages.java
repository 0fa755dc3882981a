package org.samovar.engine.rows;

import java.util.Arrays;
import org.samovar.core.column.BytesColumn;

/**
 * The records that a sort holds in memory. A record's address is its page's number, its position there, its size, and
 * whether its key goes on after the word loaded last. The latter two save visits, each of which misses the cache.
 */
final class Pages {
    private static final int POSITION_BITS = 22;
    private static final int SIZE_BITS = 20;
    private static final int POSITION_SHIFT = 1 + SIZE_BITS;
    private static final int PAGE_SHIFT = POSITION_SHIFT + POSITION_BITS;

    /** In an address, stands for this size and any greater. */
    private static final int HUGE = (1 << SIZE_BITS) - 1;

    private static final int FIRST_PAGE_BYTES = 1024;

    /** A page with its array header stays within a power of two, as the collector's regions are. */
    private static final int ARRAY_OVERHEAD = 64;

    /** As many records as stay in the nearest cache between being fetched and being copied. */
    private static final int FETCHED_AT_ONCE = 64;

    private final long largestPage;
    private byte[][] buffers = new byte[1][];
    private int[] firstRecords = new int[1];
    private int pageCount;
    private Page current = new Page(0);
    private long bytes;
    private int count;

    /** Pages grow with the data, up to a small share of the budget. */
    Pages(long budget) {
        largestPage = Math.min(budget / 32, 1 << POSITION_BITS);
    }

    static boolean keyGoesOn(long address) {
        return (address & 1) != 0;
    }

    long bytes() {
        return bytes;
    }

    int count() {
        return count;
    }

    int pageCount() {
        return pageCount;
    }

    int size(long address) {
        int size = (int) address >>> 1 & HUGE;
        return size < HUGE ? size : Page.recordLength(buffer(address), position(address));
    }

    void add(BytesColumn keys, BytesColumn rows) {
        for (int row = 0; row < rows.size(); row++) {
            int size = Page.HEADER + keys.length(row) + rows.length(row);
            if (size > current.room()) {
                addPage(size);
            }
            current.add(keys, rows, row);
            count++;
        }
    }

    /** Fills in the addresses and key words of one page's records. The arrays are those of all the records. */
    void list(int page, int depth, long[] addresses, long[] words) {
        int to = page + 1 < pageCount ? firstRecords[page + 1] : count;
        int record = 0;
        for (int i = firstRecords[page]; i < to; i++) {
            int size = Page.recordLength(buffers[page], record);
            addresses[i] = (long) page << PAGE_SHIFT | (long) record << POSITION_SHIFT | Math.min(size, HUGE) << 1;
            loadWord(i, depth, addresses, words);
            record += size;
        }
    }

    void loadWord(int index, int depth, long[] addresses, long[] words) {
        long address = addresses[index];
        byte[] buffer = buffer(address);
        int record = position(address);
        words[index] = Page.keyWord(buffer, record, depth);
        addresses[index] = address & -2 | (depth + 8 - Page.keyLength(buffer, record)) >>> 31;
    }

    /** Copies records into a page of their own. */
    Page gather(long[] addresses, int from, int to) {
        int length = 0;
        for (int i = from; i < to; i++) {
            length += size(addresses[i]);
        }
        Page page = new Page(length);
        for (int first = from; first < to; first += FETCHED_AT_ONCE) {
            int last = Math.min(to, first + FETCHED_AT_ONCE);
            fetch(addresses, first, last, page);
            for (int i = first; i < last; i++) {
                page.copy(buffer(addresses[i]), position(addresses[i]));
            }
        }
        return page;
    }

    /** Java has no prefetch. In a loop this short, the processor waits for many records at once instead of each. */
    private void fetch(long[] addresses, int from, int to, Page target) {
        int sum = 0;
        for (int i = from; i < to; i++) {
            long address = addresses[i];
            byte[] buffer = buffer(address);
            int record = position(address);
            int size = (int) address >>> 1 & HUGE;
            sum += buffer[record] + buffer[record + (size >>> 1)] + buffer[record + size];
        }
        // Stored so that the loop is not optimised away; the first copy overwrites it.
        target.data()[target.length()] = (byte) sum;
    }

    private byte[] buffer(long address) {
        return buffers[(int) (address >>> PAGE_SHIFT)];
    }

    private static int position(long address) {
        return (int) (address >>> POSITION_SHIFT) & (1 << POSITION_BITS) - 1;
    }

    private void addPage(int recordSize) {
        long size = Long.highestOneBit(Math.max(FIRST_PAGE_BYTES, Math.min(2 * bytes, largestPage)));
        current = new Page(Math.max(recordSize, (int) size - ARRAY_OVERHEAD));
        bytes += current.room() + ARRAY_OVERHEAD;
        if (pageCount == buffers.length) {
            buffers = Arrays.copyOf(buffers, 2 * pageCount);
            firstRecords = Arrays.copyOf(firstRecords, 2 * pageCount);
        }
        buffers[pageCount] = current.data();
        firstRecords[pageCount++] = count;
    }
}
