package org.samovar.engine.step.common;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.samovar.core.column.BytesColumn;

/** Finds UTF-8 text in a fixed list without decoding it. Threads may share it. */
public final class TextIndex {
    public static final int ABSENT = -1;

    private final byte[][] texts;
    private final int[] slots;

    /** A text that the list repeats is found at its last position. */
    public TextIndex(List<String> list) {
        texts = new byte[list.size()][];
        // A sparse table, so that nearly every miss ends at its first slot.
        slots = new int[Integer.highestOneBit(list.size() + 8) * 8];
        Arrays.fill(slots, ABSENT);
        for (int i = 0; i < texts.length; i++) {
            texts[i] = list.get(i).getBytes(StandardCharsets.UTF_8);
            slots[slotOf(texts[i], 0, texts[i].length)] = i;
        }
    }

    /** The position of a row's text in the list, or {@link #ABSENT}. A null is looked up as empty text. */
    public int find(BytesColumn column, int row) {
        return slots[slotOf(column.data(), column.starts()[row], column.ends()[row])];
    }

    private int slotOf(byte[] data, int from, int to) {
        int hash = 0;
        for (int i = from; i < to; i++) {
            hash = 31 * hash + data[i];
        }
        int mask = slots.length - 1;
        int slot = hash * 0x9E3779B9 >>> Integer.numberOfLeadingZeros(mask);
        while (slots[slot] != ABSENT
                && !Arrays.equals(texts[slots[slot]], 0, texts[slots[slot]].length, data, from, to)) {
            slot = slot + 1 & mask;
        }
        return slot;
    }
}
