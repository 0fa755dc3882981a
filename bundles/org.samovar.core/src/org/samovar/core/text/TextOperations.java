package org.samovar.core.text;

import java.util.Locale;
import java.util.function.UnaryOperator;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.value.ValueType;

/** Changes to text that several steps offer. Each keeps a column's nulls, and threads may share it. */
public final class TextOperations {
    /** The most characters that padding or repeating makes of one value. */
    public static final int LONGEST = 100_000_000;

    private TextOperations() {}

    /** Applies a function to each value that is not empty. */
    public static UnaryOperator<BytesColumn> eachString(UnaryOperator<String> function) {
        return text -> {
            BytesBuilder result = new BytesBuilder(text.size(), 16 * text.size());
            for (int row = 0; row < text.size(); row++) {
                result.add(text.length(row) == 0 ? text.string(row) : function.apply(text.string(row)));
            }
            return result.build();
        };
    }

    /** Removes each of these ASCII characters. */
    public static UnaryOperator<BytesColumn> removing(String characters) {
        boolean[] kept = new boolean[256];
        for (int unit = 0; unit < kept.length; unit++) {
            kept[unit] = characters.indexOf(unit) < 0;
        }
        return text -> filter(text, kept, null);
    }

    /** Keeps only the digits of any script, or all but them. */
    public static UnaryOperator<BytesColumn> digits(boolean wanted) {
        boolean[] kept = new boolean[256];
        for (int unit = 0; unit < kept.length; unit++) {
            kept[unit] = Character.isDigit(unit) == wanted;
        }
        return text -> filter(text, kept, value -> digitsOf(value, wanted));
    }

    /** Each word gets a capital and is otherwise in lower case. Letters, digits and the underscore make up words. */
    public static UnaryOperator<BytesColumn> capitalizing(Locale locale) {
        return eachString(value -> {
            char[] characters = value.toCharArray();
            boolean startsWord = true;
            for (int i = 0; i < characters.length; i++) {
                String character = String.valueOf(characters[i]);
                characters[i] = (startsWord ? character.toUpperCase(locale) : character.toLowerCase(locale)).charAt(0);
                startsWord = !Character.isLetterOrDigit(characters[i]) && characters[i] != '_';
            }
            return new String(characters);
        });
    }

    /** Fills shorter values up to a length. A filler of several characters is cut at the outer edge. */
    public static UnaryOperator<BytesColumn> padding(boolean left, String filler, int length) {
        String fill = filler.repeat(length / filler.length() + 1);
        return eachString(value -> {
            int missing = Math.max(0, length - value.length());
            return left ? fill.substring(fill.length() - missing) + value : value + fill.substring(0, missing);
        });
    }

    /** Copies the bytes that are marked as kept. If there is a function for values beyond ASCII, it gets those. */
    private static BytesColumn filter(BytesColumn text, boolean[] kept, UnaryOperator<String> beyondAscii) {
        BytesBuilder result = new BytesBuilder(text.size(), 16 * text.size());
        byte[] source = text.data();
        for (int row = 0; row < text.size(); row++) {
            byte[] target = result.reserve(text.length(row));
            int end = result.position();
            int seen = 0;
            for (int at = text.starts()[row]; at < text.ends()[row]; at++) {
                target[end] = source[at];
                end += kept[source[at] & 0xFF] ? 1 : 0;
                seen |= source[at];
            }
            if (text.isNull(row)) {
                result.addNull();
            } else if (seen < 0 && beyondAscii != null) {
                result.add(beyondAscii.apply(text.string(row)));
            } else {
                result.endValue(end);
            }
        }
        return result.build();
    }

    private static String digitsOf(String value, boolean wanted) {
        StringBuilder result = new StringBuilder();
        for (char character : value.toCharArray()) {
            if (Character.isDigit(character) == wanted) {
                result.append(character);
            }
        }
        return result.toString();
    }

    /** For a caller that has single values. */
    public static String applyTo(String text, UnaryOperator<BytesColumn> operation) {
        return operation.apply((BytesColumn) Column.of(ValueType.STRING, text)).string(0);
    }
}
