package org.samovar.cli.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.samovar.core.SamovarException;

/** Any text on one line, with every character to be seen. Quoted text is a JSON string. */
public final class Quoting {
    private static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\[\"\\\\/bfnrt]|\\\\u\\p{XDigit}{4})*+\"";
    private static final Pattern WORD = Pattern.compile("\\s*+((?:[^\\s\"]++|" + QUOTED + ")++)(?=\\s|$)");
    private static final Pattern CELL = Pattern.compile("\\s*+(" + QUOTED + "(?=\\s*+\\|)|(?!\")[^|]*+)\\s*+\\|");

    private Quoting() {}

    /** Whether it can stand without quotes: it has no outer space, no quote at its start and nothing invisible. */
    public static boolean isPlain(String text) {
        return text.equals(text.strip())
                && !text.startsWith("\"")
                && text.codePoints().allMatch(Quoting::isVisible);
    }

    public static String quote(String text) {
        return '"' + visible(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }

    /** With escapes in place of line ends, control characters and the like. */
    public static String visible(String text) {
        return text.codePoints()
                .mapToObj(point -> isVisible(point)
                        ? Character.toString(point)
                        : StringEscapeUtils.escapeJava(Character.toString(point))
                                .replace("\u007F", "\\u007F"))
                .collect(Collectors.joining());
    }

    public static String word(String text) {
        return text.matches("[\\p{L}\\p{N}_.,#/:$+-]+") && isPlain(text) ? text : quote(text);
    }

    public static String unquote(String written) {
        return written.startsWith("\"")
                ? StringEscapeUtils.unescapeJava(written.substring(1, written.length() - 1))
                : written;
    }

    /** The words of a line, still in their quotes. */
    public static List<String> words(String line) {
        return split(line, WORD, "A quote is not closed, or a backslash in quotes is not doubled.");
    }

    /** The cells of a line that starts with a bar, still in their quotes. */
    public static List<String> cells(String line) {
        return split(
                line.substring(1),
                CELL,
                "Each cell ends with a bar, each quote is closed, and a backslash in quotes is doubled. This row differs.");
    }

    private static List<String> split(String line, Pattern piece, String rule) {
        List<String> pieces = new ArrayList<>();
        Matcher matcher = piece.matcher(line);
        for (int at = 0; at < line.length(); at = matcher.end()) {
            if (!matcher.region(at, line.length()).lookingAt()) {
                throw new SamovarException(rule);
            }
            pieces.add(matcher.group(1).strip());
        }
        return pieces;
    }

    private static boolean isVisible(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.PRIVATE_USE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            case Character.SPACE_SEPARATOR -> point == ' ';
            default -> true;
        };
    }
}
