package org.samovar.transform.text;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Ranges;
import org.samovar.core.column.Utf8;

/** Cuts texts at a delimiter, without copying them. */
final class Splitter {
    private final byte[] delimiter;
    private final byte[] enclosure;
    private final boolean removesEnclosure;

    /** The parts of all rows. Those of a row lie from its entry of {@code firsts} up to the next. */
    record Parts(BytesColumn all, int[] firsts) {
        /** Each row's part at that position, or null. */
        Column at(int position) {
            int[] picks = new int[firsts.length - 1];
            Arrays.setAll(picks, row -> firsts[row] + position < firsts[row + 1] ? firsts[row] + position : -1);
            return all.gather(picks, picks.length);
        }

        /** Each row's first part that starts so, or null. */
        Column startingWith(String id, boolean removesId) {
            byte[] start = id.getBytes(StandardCharsets.UTF_8);
            Ranges found = new Ranges(all);
            for (int row = 0; row < firsts.length - 1; row++) {
                int part = firsts[row];
                while (part < firsts[row + 1]
                        && !Utf8.startsWith(all.data(), all.starts()[part], all.ends()[part], start)) {
                    part++;
                }
                if (part < firsts[row + 1]) {
                    found.add(all.starts()[part] + (removesId ? start.length : 0), all.ends()[part]);
                } else {
                    found.addNull();
                }
            }
            return found.build();
        }
    }

    /** A blank delimiter splits nothing. */
    Splitter(String delimiter, String enclosure, boolean removesEnclosure) {
        this.delimiter = delimiter.getBytes(StandardCharsets.UTF_8);
        this.enclosure = enclosure.getBytes(StandardCharsets.UTF_8);
        this.removesEnclosure = removesEnclosure && !enclosure.isEmpty();
    }

    /** A null has one part, which is empty. */
    Parts split(BytesColumn text) {
        byte[] data = text.data();
        Ranges parts = new Ranges(text);
        int[] firsts = new int[text.size() + 1];
        for (int row = 0; row < text.size(); row++) {
            int end = text.ends()[row];
            int from = text.starts()[row];
            int to;
            do {
                to = endOfPart(data, from, end);
                int cut = removesEnclosure && isEnclosed(data, from, to) ? enclosure.length : 0;
                parts.add(from + cut, to - cut);
                from = to + delimiter.length;
            } while (to < end);
            firsts[row + 1] = parts.size();
        }
        return new Parts(parts.build(), firsts);
    }

    private int endOfPart(byte[] data, int from, int end) {
        int at = from;
        int hit = Utf8.find(data, at, end, delimiter);
        for (int open = Utf8.find(data, at, hit, enclosure); open < hit; open = Utf8.find(data, at, hit, enclosure)) {
            at = Math.min(end, Utf8.find(data, open + enclosure.length, end, enclosure) + enclosure.length);
            hit = Utf8.find(data, at, end, delimiter);
        }
        return hit;
    }

    private boolean isEnclosed(byte[] data, int from, int to) {
        return to - from >= 2 * enclosure.length
                && Utf8.startsWith(data, from, to, enclosure)
                && Utf8.startsWith(data, to - enclosure.length, to, enclosure);
    }
}
