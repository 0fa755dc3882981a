package org.samovar.text.output;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.samovar.core.column.BytesColumn;
import org.samovar.engine.rows.Words;
import org.samovar.text.Marks;
import org.samovar.text.output.TextFileOutput.Content;
import org.samovar.text.output.TextFileOutput.LineEnd;

/** Puts the enclosure around values, and doubles it inside them. An empty value stays bare. */
final class Enclosure {
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    private final byte[] mark;
    private final byte[] separator;
    private final boolean hasLines;
    private final long markWord;
    private final long separatorWord;

    Enclosure(Content content) {
        mark = content.enclosure().getBytes(StandardCharsets.UTF_8);
        separator = content.separator().getBytes(StandardCharsets.UTF_8);
        hasLines = content.lineEnd() != LineEnd.NONE;
        markWord = repeatFirst(mark);
        separatorWord = repeatFirst(separator);
    }

    /** Null if there is no enclosure, or the marks cannot be counted. */
    Marks marks() {
        return mark.length == 0 ? null : Marks.of(separator, mark);
    }

    BytesColumn aroundAll(BytesColumn text) {
        return mark.length == 0 ? text : enclose(text, 0, true);
    }

    /** Encloses each value that holds the separator, the enclosure or a line break. */
    BytesColumn whereNeeded(BytesColumn text) {
        int first = mark.length == 0 ? text.size() : nextNeeding(text, 0);
        return first == text.size() ? text : enclose(text, first, false);
    }

    private BytesColumn enclose(BytesColumn text, int first, boolean all) {
        byte[] data = text.data();
        int[] starts = text.starts();
        int[] ends = text.ends();
        byte[] result = Words.buffer(2 * (text.totalLength() + (long) mark.length * text.size()));
        int[] resultEnds = new int[text.size()];
        int at = 0;
        int next = first;
        for (int row = 0; row < resultEnds.length; row++) {
            if (row == next) {
                at = starts[row] == ends[row] ? at : putEnclosed(data, starts[row], ends[row], result, at);
                next = all ? row + 1 : nextNeeding(text, row + 1);
            } else {
                at = Words.append(data, starts[row], ends[row] - starts[row], result, at);
            }
            resultEnds[row] = at;
        }
        return Words.packed(result, resultEnds);
    }

    private int putEnclosed(byte[] data, int from, int to, byte[] result, int start) {
        int at = Words.append(mark, 0, mark.length, result, start);
        int done = from;
        for (int i = from; i < to; i++) {
            if (i >= done && holdsAt(data, i, to, mark)) {
                at = Words.append(data, done, i + mark.length - done, result, at);
                at = Words.append(mark, 0, mark.length, result, at);
                done = i + mark.length;
            }
        }
        at = Words.append(data, done, to - done, result, at);
        return Words.append(mark, 0, mark.length, result, at);
    }

    private int nextNeeding(BytesColumn text, int from) {
        byte[] data = text.data();
        int[] starts = text.starts();
        int[] ends = text.ends();
        int size = text.size();
        int row = from;
        while (row < size && !(mayNeed(data, starts[row], ends[row]) && needs(data, starts[row], ends[row]))) {
            row++;
        }
        return row;
    }

    /** Looks at eight bytes at a time, for the first byte of anything that needs the enclosure. */
    private boolean mayNeed(byte[] data, int from, int to) {
        if (to > data.length - Long.BYTES) {
            return true;
        }
        long hits = 0;
        int at = from;
        while (at < to) {
            long word = Words.first(data, at, to - at);
            hits |= zeros(word ^ markWord) | zeros(word ^ separatorWord);
            hits |= zeros(word ^ ONES * '\n') | zeros(word ^ ONES * '\r');
            at += Long.BYTES;
        }
        return (hits & HIGH_BITS) != 0;
    }

    private boolean needs(byte[] data, int from, int to) {
        for (int at = from; at < to; at++) {
            boolean lineBreak = hasLines && (data[at] == '\n' || data[at] == '\r');
            if (lineBreak || holdsAt(data, at, to, separator) || holdsAt(data, at, to, mark)) {
                return true;
            }
        }
        return false;
    }

    private static boolean holdsAt(byte[] data, int at, int end, byte[] token) {
        return token.length > 0
                && data[at] == token[0]
                && Arrays.equals(data, at, Math.min(end, at + token.length), token, 0, token.length);
    }

    /** Sets a byte's high bit only if the word has a zero byte. */
    private static long zeros(long word) {
        return (word - ONES) & ~word;
    }

    /** For an empty token, a byte that UTF-8 never holds. */
    private static long repeatFirst(byte[] token) {
        return token.length == 0 ? -1 : ONES * (token[0] & 0xFF);
    }
}
