package org.samovar.engine.rows;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.column.BytesColumn;

/**
 * The records that a sort holds in memory. A record's address is its page's number, its position there, and its rough
 * size, by which sorted records are cut into batches without a visit to each.
 */
final class Pages {
    private static final int POSITION_BITS = 22;
    private static final int SIZE_BITS = 18;
    private static final int SIZE_UNIT = 64;
    private static final int FIRST_PAGE_BYTES = 1024;

    /** A page with its array header stays within a power of two, as the collector's regions are. */
    private static final int ARRAY_OVERHEAD = 64;

    private final List<Page> pages = new ArrayList<>();
    private final long largestPage;
    private Page current = new Page(0);
    private long bytes;
    private int count;

    /** Pages grow with the data, up to a small share of the budget. */
    Pages(long budget) {
        largestPage = Math.min(budget / 32, 1 << POSITION_BITS);
    }

    static int position(long address) {
        return (int) (address >>> SIZE_BITS) & (1 << POSITION_BITS) - 1;
    }

    /** At least the record's size, unless that is above 16 MB. */
    static int roughSize(long address) {
        return ((int) address & (1 << SIZE_BITS) - 1) * SIZE_UNIT + SIZE_UNIT;
    }

    /** The buffer that holds a record. */
    byte[] data(long address) {
        return pages.get((int) (address >>> POSITION_BITS + SIZE_BITS)).data();
    }

    long bytes() {
        return bytes;
    }

    int count() {
        return count;
    }

    int pageCount() {
        return pages.size();
    }

    int countOf(int page) {
        return pages.get(page).count();
    }

    void add(BytesColumn keys, BytesColumn rows) {
        for (int row = 0; row < rows.size(); row++) {
            int size = Page.HEADER + keys.length(row) + rows.length(row);
            if (size > current.room()) {
                addPage(size);
            }
            current.add(keys, rows, row);
        }
        count += rows.size();
    }

    /** Lists the addresses of a page's records and their key words at a depth, from a position of the arrays on. */
    void list(int page, int depth, long[] addresses, long[] words, int from) {
        byte[] data = pages.get(page).data();
        int record = 0;
        for (int i = from, to = from + countOf(page); i < to; i++) {
            int size = Page.recordLength(data, record);
            long place = (long) page << POSITION_BITS | record;
            addresses[i] = place << SIZE_BITS | Math.min(size / SIZE_UNIT, (1 << SIZE_BITS) - 1);
            words[i] = Page.keyWord(data, record, depth);
            record += size;
        }
    }

    /** Copies records into a page of their own. Measuring them first has the processor fetch many at once. */
    Page gather(long[] addresses, int from, int to) {
        int length = 0;
        for (int i = from; i < to; i++) {
            length += Page.recordLength(data(addresses[i]), position(addresses[i]));
        }
        Page page = new Page(length);
        for (int i = from; i < to; i++) {
            page.copy(data(addresses[i]), position(addresses[i]));
        }
        return page;
    }

    private void addPage(int recordSize) {
        long size = Long.highestOneBit(Math.max(FIRST_PAGE_BYTES, Math.min(2 * bytes, largestPage)));
        current = new Page(Math.max(recordSize, (int) size - ARRAY_OVERHEAD));
        pages.add(current);
        bytes += current.room() + ARRAY_OVERHEAD;
    }
}
