package org.samovar.core.convert;

import java.util.Arrays;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.value.Trim;

/** Kettle's rules for white space and empty text, on whole columns. */
public final class Texts {
    private static final int ASCII_SPACES = 0xF000_3E00;

    private Texts() {}

    /** Removes what {@link Character#isWhitespace} accepts. The result shares the buffer, and has the same nulls. */
    public static BytesColumn trim(BytesColumn text, Trim trim) {
        if (trim == Trim.NONE) {
            return text;
        }
        int[] starts = trim.left() ? trimmedStarts(text) : text.starts();
        int[] ends = trim.right() ? trimmedEnds(text, starts) : text.ends();
        return new BytesColumn(text.data(), starts, ends, text.nulls(), text.size());
    }

    /** Makes each empty value null. The result shares the buffer. */
    public static BytesColumn emptyToNull(BytesColumn text) {
        int[] starts = text.starts();
        int[] ends = text.ends();
        int size = text.size();
        int row = 0;
        while (row < size && starts[row] != ends[row]) {
            row++;
        }
        if (row == size) {
            return text;
        }
        boolean[] nulls = new boolean[size];
        for (; row < size; row++) {
            nulls[row] = starts[row] == ends[row];
        }
        return new BytesColumn(text.data(), starts, ends, nulls, size);
    }

    /** Fills each value with spaces, or cuts it, to a number of UTF-16 units. A character is never split. */
    public static BytesColumn pad(BytesColumn text, int length) {
        BytesBuilder padded = new BytesBuilder(text.size(), (int) Math.min(1 << 20, (long) text.size() * length));
        for (int row = 0; row < text.size(); row++) {
            if (text.isNull(row)) {
                padded.addNull();
            } else {
                pad(text.data(), text.starts()[row], text.ends()[row], length, padded);
            }
        }
        return padded.build();
    }

    private static void pad(byte[] data, int from, int to, int length, BytesBuilder padded) {
        int end = from;
        int missing = length;
        while (end < to) {
            int bytes = data[end] >= 0 ? 1 : Integer.numberOfLeadingZeros(~data[end] << 24);
            int units = bytes == 4 ? 2 : 1;
            if (units > missing) {
                break;
            }
            missing -= units;
            end += bytes;
        }
        byte[] out = padded.reserve(end - from + missing);
        int filled = padded.position() + end - from;
        System.arraycopy(data, from, out, padded.position(), end - from);
        Arrays.fill(out, filled, filled + missing, (byte) ' ');
        padded.endValue(filled + missing);
    }

    private static int[] trimmedStarts(BytesColumn text) {
        byte[] data = text.data();
        int[] ends = text.ends();
        int[] starts = Arrays.copyOf(text.starts(), text.size());
        for (int row = 0; row < starts.length; row++) {
            if (starts[row] < ends[row] && data[starts[row]] <= ' ') {
                starts[row] = skipForward(data, starts[row], ends[row]);
            }
        }
        return starts;
    }

    private static int[] trimmedEnds(BytesColumn text, int[] starts) {
        byte[] data = text.data();
        int[] ends = Arrays.copyOf(text.ends(), text.size());
        for (int row = 0; row < ends.length; row++) {
            if (starts[row] < ends[row] && data[ends[row] - 1] <= ' ') {
                ends[row] = skipBackward(data, starts[row], ends[row]);
            }
        }
        return ends;
    }

    private static int skipForward(byte[] data, int from, int to) {
        while (from < to) {
            if (isAsciiSpace(data[from])) {
                from++;
            } else if (to - from >= 3 && isWideSpace(data, from)) {
                from += 3;
            } else {
                break;
            }
        }
        return from;
    }

    private static int skipBackward(byte[] data, int from, int to) {
        while (from < to) {
            if (isAsciiSpace(data[to - 1])) {
                to--;
            } else if (to - from >= 3 && isWideSpace(data, to - 3)) {
                to -= 3;
            } else {
                break;
            }
        }
        return to;
    }

    private static boolean isAsciiSpace(byte unit) {
        return unit == ' ' || unit >= 0 && unit < ' ' && (ASCII_SPACES >>> unit & 1) != 0;
    }

    /** All other white space takes three bytes. */
    private static boolean isWideSpace(byte[] data, int at) {
        return (data[at] & 0xF0) == 0xE0
                && Character.isWhitespace((data[at] & 0x0F) << 12 | (data[at + 1] & 0x3F) << 6 | data[at + 2] & 0x3F);
    }
}
