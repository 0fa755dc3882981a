package org.samovar.transform.group;

import java.util.Arrays;

/**
 * A few words for each group, side by side and at first zero. They lie in pages, since with millions of groups the
 * fresh memory for copies of one growing array costs more than the grouping itself.
 */
final class GroupWords {
    private static final int PAGE_BITS = 14;
    private static final int PAGE_GROUPS = 1 << PAGE_BITS;

    private final int width;
    private long[][] pages = {{}};
    private int capacity;

    GroupWords(int width) {
        this.width = width;
    }

    /** It only grows. */
    void resize(int groups) {
        if (capacity < PAGE_GROUPS) {
            pages[0] = Arrays.copyOf(pages[0], width * Math.min(groups, PAGE_GROUPS));
        }
        int known = pages.length;
        pages = Arrays.copyOf(pages, Math.max(known, Math.ceilDiv(groups, PAGE_GROUPS)));
        for (int page = known; page < pages.length; page++) {
            pages[page] = new long[width * PAGE_GROUPS];
        }
        capacity = groups;
    }

    /** The array that holds a group's words, from {@link #start} on. */
    long[] page(int group) {
        return pages[group >>> PAGE_BITS];
    }

    int start(int group) {
        return width * (group & PAGE_GROUPS - 1);
    }

    long get(int group, int word) {
        return page(group)[start(group) + word];
    }

    void set(int group, int word, long value) {
        page(group)[start(group) + word] = value;
    }

    long bytes() {
        return 8L * width * capacity;
    }
}
