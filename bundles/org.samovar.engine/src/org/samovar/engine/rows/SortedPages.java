package org.samovar.engine.rows;

import java.util.Arrays;

/** Records in memory, and their addresses in sorted order. Threads may gather at once. */
final class SortedPages {
    private final Pages pages;
    private final long[] addresses;

    SortedPages(Pages pages, long[] addresses) {
        this.pages = pages;
        this.addresses = addresses;
    }

    int size() {
        return addresses.length;
    }

    long bytes() {
        return pages.bytes() + 8L * addresses.length;
    }

    /** Divides the records into stretches that end when either limit is reached. The first cut is 0. */
    int[] cuts(int records, int bytes) {
        int[] cuts = new int[2];
        int count = 1;
        for (int from = 0; from < addresses.length; count++) {
            from = endOfStretch(from, from + Math.min(records, addresses.length - from), bytes);
            cuts = count < cuts.length ? cuts : Arrays.copyOf(cuts, 2 * count);
            cuts[count] = from;
        }
        return Arrays.copyOf(cuts, count);
    }

    Page gather(int from, int to) {
        return pages.gather(addresses, from, to);
    }

    private int endOfStretch(int from, int last, int bytes) {
        int to = from;
        for (long taken = 0; to < last && taken < bytes; to++) {
            taken += pages.size(addresses[to]);
        }
        return to;
    }
}
