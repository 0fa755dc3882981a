package org.samovar.core.column;

import java.util.Arrays;

/** Builds a {@link BytesColumn} of parts of another, whose buffer it shares. */
public final class Ranges {
    private final byte[] data;
    private int[] starts;
    private int[] ends;
    private boolean[] nulls;
    private int size;

    public Ranges(BytesColumn source) {
        data = source.data();
        starts = new int[source.size() + 1];
        ends = new int[starts.length];
        nulls = new boolean[starts.length];
    }

    public void add(int from, int to) {
        if (size == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size);
            ends = Arrays.copyOf(ends, 2 * size);
            nulls = Arrays.copyOf(nulls, 2 * size);
        }
        starts[size] = from;
        ends[size++] = to;
    }

    public void addNull() {
        add(0, 0);
        nulls[size - 1] = true;
    }

    public int size() {
        return size;
    }

    public BytesColumn build() {
        return new BytesColumn(data, starts, ends, nulls, size);
    }
}
