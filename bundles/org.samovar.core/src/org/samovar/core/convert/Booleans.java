package org.samovar.core.convert;

import java.nio.charset.StandardCharsets;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.LongColumn;

/** Booleans as text. */
public final class Booleans {
    private static final int LOWER_CASE = 0x20;

    private Booleans() {}

    /** Y, YES, TRUE and 1 in any case are true, empty text is null, and all else is false. */
    static LongColumn parse(BytesColumn text) {
        long[] flags = new long[text.size()];
        for (int row = 0; row < flags.length; row++) {
            flags[row] = isTrue(text.data(), text.starts()[row], text.length(row)) ? 1 : 0;
        }
        return new LongColumn(flags, Texts.emptyToNull(text).nulls(), flags.length);
    }

    /** Reads a switch, which may be null. */
    public static boolean isTrue(String text) {
        byte[] bytes = text == null ? new byte[0] : text.getBytes(StandardCharsets.UTF_8);
        return isTrue(bytes, 0, bytes.length);
    }

    private static boolean isTrue(byte[] data, int at, int length) {
        return switch (length) {
            case 1 -> data[at] == '1' || (data[at] | LOWER_CASE) == 'y';
            case 3 -> spells(data, at, "yes");
            case 4 -> spells(data, at, "true");
            default -> false;
        };
    }

    private static boolean spells(byte[] data, int at, String word) {
        for (int i = 0; i < word.length(); i++) {
            if ((data[at + i] | LOWER_CASE) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** A field of three or more characters gets whole words. */
    static BytesColumn print(LongColumn flags, int fieldLength) {
        String no = fieldLength >= 3 ? "false" : "N";
        byte[] words = no.concat(fieldLength >= 3 ? "true" : "Y").getBytes(StandardCharsets.US_ASCII);
        int[] starts = new int[flags.size()];
        int[] ends = new int[flags.size()];
        for (int row = 0; row < starts.length; row++) {
            if (!flags.isNull(row)) {
                starts[row] = flags.get(row) == 0 ? 0 : no.length();
                ends[row] = flags.get(row) == 0 ? no.length() : words.length;
            }
        }
        return new BytesColumn(words, starts, ends, flags.nulls(), starts.length);
    }
}
