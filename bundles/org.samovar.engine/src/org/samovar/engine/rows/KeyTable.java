package org.samovar.engine.rows;

import java.util.Arrays;
import org.samovar.core.column.BytesColumn;

/**
 * Numbers distinct keys from 0, in the order in which they are first added. The keys are results of {@link
 * Keys#encode}. Threads may find at once, as long as nobody adds.
 */
public final class KeyTable {
    /** What a key that is not in the table gives. */
    public static final int ABSENT = -1;

    private static final long SPREAD = 0x9E3779B97F4A7C15L;
    private static final int CACHED_WORDS = 1 << 16;
    private static final int MOST_KEYS = 1 << 27;
    private static final int MOST_BYTES = 1 << 29;

    /** Two words a slot: a digest, and the key's length and number. A key of up to eight bytes is its own digest. */
    private long[] slots = new long[2 * 16];

    private int shift = 64 - 4;
    private int size;
    private byte[] longKeys = Words.buffer(0);
    private int longKeysEnd;
    private int[] longKeyStarts = {};

    public int size() {
        return size;
    }

    /** The heap that the table needs, including that for its next growth. */
    public long bytes() {
        return 3 * 8L * slots.length + 3L * longKeys.length + 3 * 4L * longKeyStarts.length;
    }

    /** Whether it is too large to take another batch, whatever the budget. */
    public boolean isFull() {
        return size >= MOST_KEYS || longKeysEnd >= MOST_BYTES;
    }

    /** The number of each key, or {@link #ABSENT}. */
    public int[] find(BytesColumn keys) {
        long[] digests = digests(keys);
        int[] numbers = fetch(digests);
        for (int row = 0; row < numbers.length; row++) {
            numbers[row] = numberAt(slotOf(keys, row, digests[row]));
        }
        return numbers;
    }

    /** The number of each key, which is added if it is new. */
    public int[] add(BytesColumn keys) {
        long[] digests = digests(keys);
        int[] numbers = fetch(digests);
        for (int row = 0; row < numbers.length; row++) {
            int slot = slotOf(keys, row, digests[row]);
            int number = numberAt(slot);
            numbers[row] = number == ABSENT ? insert(keys, row, digests[row], slot) : number;
        }
        return numbers;
    }

    /** Java has no prefetch. In a loop without branches, the processor waits for many slots at once instead of each. */
    private int[] fetch(long[] digests) {
        int[] guesses = new int[digests.length];
        for (int row = 0; slots.length > CACHED_WORDS && row < guesses.length; row++) {
            guesses[row] = numberAt(homeOf(digests[row]));
        }
        return guesses;
    }

    /** A loop of its own leaves the probing loop short, so that its cache misses overlap. */
    private static long[] digests(BytesColumn keys) {
        byte[] data = keys.data();
        long[] digests = new long[keys.size()];
        for (int row = 0; row < digests.length; row++) {
            int end = keys.ends()[row];
            long digest = 0;
            for (int at = keys.starts()[row]; at < end; at += 8) {
                digest = spread(digest) ^ Words.first(data, at, end - at);
            }
            digests[row] = digest;
        }
        return digests;
    }

    private static long spread(long word) {
        long mixed = (word ^ word >>> 32) * SPREAD;
        return (mixed ^ mixed >>> 29) * SPREAD;
    }

    /** The slot that holds the key, or the empty one where it belongs. */
    private int slotOf(BytesColumn keys, int row, long digest) {
        int length = keys.length(row);
        int slot = homeOf(digest);
        for (long entry = slots[slot + 1]; entry != 0; entry = slots[slot + 1]) {
            if (slots[slot] == digest && (int) (entry >>> 32) == length && (length <= 8 || holds(slot, keys, row))) {
                break;
            }
            slot = (slot + 2) & (slots.length - 1);
        }
        return slot;
    }

    private boolean holds(int slot, BytesColumn keys, int row) {
        int length = keys.length(row);
        return Keys.compare(longKeys, longKeyStarts[numberAt(slot)], length, keys.data(), keys.starts()[row], length)
                == 0;
    }

    private int homeOf(long digest) {
        return 2 * (int) (spread(digest) >>> shift);
    }

    private int numberAt(int slot) {
        return (int) slots[slot + 1] - 1;
    }

    private int insert(BytesColumn keys, int row, long digest, int slot) {
        int length = keys.length(row);
        if (length > 8) {
            storeLongKey(keys.data(), keys.starts()[row], length);
        }
        size++;
        slots[slot] = digest;
        slots[slot + 1] = (long) length << 32 | size;
        if (4L * size > slots.length) {
            grow();
        }
        return size - 1;
    }

    private void storeLongKey(byte[] data, int from, int length) {
        if (size >= longKeyStarts.length) {
            longKeyStarts = Arrays.copyOf(longKeyStarts, 2 * size + 8);
        }
        if (length > longKeys.length - Words.SLACK - longKeysEnd) {
            byte[] larger = Words.buffer(2L * longKeysEnd + length);
            System.arraycopy(longKeys, 0, larger, 0, longKeysEnd);
            longKeys = larger;
        }
        longKeyStarts[size] = longKeysEnd;
        longKeysEnd = Words.append(data, from, length, longKeys, longKeysEnd);
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        shift--;
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                int slot = homeOf(old[from]);
                while (slots[slot + 1] != 0) {
                    slot = (slot + 2) & (slots.length - 1);
                }
                slots[slot] = old[from];
                slots[slot + 1] = old[from + 1];
            }
        }
    }
}
