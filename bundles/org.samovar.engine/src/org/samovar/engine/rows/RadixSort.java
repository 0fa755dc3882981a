package org.samovar.engine.rows;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.samovar.engine.memory.Workspace;

/**
 * Puts the addresses of records into the order of their keys, keeping the order of equal ones. Beside each address
 * lies one word of its key; only records that tie on that word are visited for the next.
 */
final class RadixSort {
    static final int WORKING_BYTES_PER_RECORD = 32;

    private static final int INSERTION_SORT_UP_TO = 32;
    private static final int MAX_DIGIT_BITS = 12;
    private static final int WORTH_A_THREAD = 1 << 14;

    private final Workspace workspace;
    private final Pages pages;
    private final long[] addresses;
    private final long[] words;
    private final long[] movedAddresses;
    private final long[] movedWords;

    /** Unsorted records whose keys agree before the depth, and whose words are those at the depth. */
    private record Range(int from, int to, int depth) {}

    private RadixSort(Workspace workspace, Pages pages) {
        this.workspace = workspace;
        this.pages = pages;
        addresses = new long[pages.count()];
        words = new long[addresses.length];
        movedAddresses = new long[addresses.length];
        movedWords = new long[addresses.length];
    }

    /** All keys start with the same {@code shared} bytes, which are not looked at. */
    static long[] sort(Workspace workspace, Pages pages, int shared) {
        RadixSort sort = new RadixSort(workspace, pages);
        int threads = threadsFor(workspace, pages.count());
        Parallel.forEach(pages.pageCount(), threads, page -> pages.list(page, shared, sort.addresses, sort.words));
        sort.sortAll(shared, threads);
        return sort.addresses;
    }

    static int threadsFor(Workspace workspace, int records) {
        return Math.min(workspace.tuning().threads(), 1 + records / WORTH_A_THREAD);
    }

    /** In each round a thread finishes a small range, or splits a large one for all threads to share in the next. */
    private void sortAll(int depth, int threads) {
        int small = Math.max(WORTH_A_THREAD, addresses.length / (8 * threads));
        Queue<Range> unsorted = new ConcurrentLinkedQueue<>(List.of(new Range(0, addresses.length, depth)));
        while (!unsorted.isEmpty()) {
            List<Range> round = new ArrayList<>(unsorted);
            unsorted.clear();
            Parallel.forEach(round.size(), threads, i -> {
                workspace.checkRunning();
                Range range = round.get(i);
                if (range.to - range.from > small) {
                    split(range, unsorted);
                } else {
                    finish(range);
                }
            });
        }
    }

    /** Brings a range closer to its order, and adds the parts of it that are still unsorted. */
    private void split(Range range, Collection<Range> unsorted) {
        long differing = differingBits(range.from, range.to);
        if (differing == 0) {
            goDeeper(range, unsorted);
            return;
        }
        int from = range.from;
        for (int to : partition(differing, range.from, range.to)) {
            if (to - from > 1) {
                unsorted.add(new Range(from, to, range.depth));
            }
            from = to;
        }
    }

    private void finish(Range whole) {
        Deque<Range> unsorted = new ArrayDeque<>();
        for (Range range = whole; range != null; range = unsorted.pollLast()) {
            sortByWords(range.from, range.to);
            goDeeper(range, unsorted);
        }
    }

    private void sortByWords(int from, int to) {
        if (to - from <= INSERTION_SORT_UP_TO) {
            insertionSort(from, to);
            return;
        }
        long differing = differingBits(from, to);
        if (differing != 0) {
            int start = from;
            for (int end : partition(differing, from, to)) {
                if (end - start > 1) {
                    sortByWords(start, end);
                }
                start = end;
            }
        }
    }

    /** Orders records by the highest of the differing bits, and returns where each part ends. */
    private int[] partition(long differing, int from, int to) {
        Digit digit = Digit.of(differing, Math.min(MAX_DIGIT_BITS, 31 - Integer.numberOfLeadingZeros(to - from)));
        int[] places = starts(digit, from, to);
        distribute(digit, places, from, to);
        return places;
    }

    private long differingBits(int from, int to) {
        long first = words[from];
        long bits = 0;
        for (int i = from; i < to; i++) {
            bits |= words[i] ^ first;
        }
        return bits;
    }

    /** Where the records with each value of the digit will start. */
    private int[] starts(Digit digit, int from, int to) {
        int[] places = new int[digit.radix()];
        for (int i = from; i < to; i++) {
            places[digit.in(words[i])]++;
        }
        int start = from;
        for (int value = 0; value < places.length; value++) {
            int count = places[value];
            places[value] = start;
            start += count;
        }
        return places;
    }

    /** Leaves each place at the end of its records. */
    private void distribute(Digit digit, int[] places, int from, int to) {
        for (int i = from; i < to; i++) {
            long word = words[i];
            int place = places[digit.in(word)]++;
            movedWords[place] = word;
            movedAddresses[place] = addresses[i];
        }
        System.arraycopy(movedWords, from, words, from, to - from);
        System.arraycopy(movedAddresses, from, addresses, from, to - from);
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long word = words[i];
            long address = addresses[i];
            int place = i;
            for (; place > from && Long.compareUnsigned(words[place - 1], word) > 0; place--) {
                words[place] = words[place - 1];
                addresses[place] = addresses[place - 1];
            }
            words[place] = word;
            addresses[place] = address;
        }
    }

    /**
     * Loads the next word for the records that tie in a range which is sorted by its words. No key is the beginning of
     * another, so if one of the tied keys has ended, they are all equal.
     */
    private void goDeeper(Range sorted, Collection<Range> unsorted) {
        // The ties are listed first, since one plain loop over them all overlaps their cache misses.
        long[] tied = movedWords;
        int listed = sorted.from;
        int depth = sorted.depth + 8;
        for (int from = sorted.from; from < sorted.to; ) {
            int to = endOfTie(from, sorted.to);
            if (to - from > 1 && Pages.keyGoesOn(addresses[from])) {
                unsorted.add(new Range(from, to, depth));
                for (int i = from; i < to; i++) {
                    tied[listed++] = i;
                }
            }
            from = to;
        }
        loadWords(tied, sorted.from, listed, depth);
    }

    private int endOfTie(int from, int limit) {
        int to = from + 1;
        while (to < limit && words[to] == words[from]) {
            to++;
        }
        return to;
    }

    private void loadWords(long[] indexes, int from, int to, int depth) {
        for (int i = from; i < to; i++) {
            pages.loadWord((int) indexes[i], depth, addresses, words);
        }
    }
}
