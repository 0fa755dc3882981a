package org.samovar.search.index;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** How names are written in settings and in code. */
public final class Names {
    static final Pattern VARIABLE = Pattern.compile("\\$\\{([^${}]+)}|%%([\\w.]+)%%");

    /** The variables that stand for the folder of a job or transformation. */
    public static final Pattern FOLDER_VARIABLE = Pattern.compile(
            "(?:\\$\\{|%%)?Internal\\.(?:Entry\\.Current|(?:Job|Transformation)\\.Filename)\\.Directory(?:}|%%)?");

    private static final Pattern QUOTES = Pattern.compile("[\"`\\[\\]]");
    private static final Pattern STATEMENT = Pattern.compile(
            "(?is)\\s*(?:--[^\\n]*\\n\\s*)*+(?:select|with|insert|update|delete|merge|create|alter|drop|truncate)\\s");
    private static final Pattern TABLE = Pattern.compile(
            "(?i)\\b(?:from|join|into|update|table)\\s+(?:if\\s+(?:not\\s+)?exists\\s+)?+(?!set\\b)([\\p{L}_\"`$][\\p{L}\\p{N}_.\"`$\\{}]*)");
    private static final int LONGEST_LINE = 200;

    private Names() {}

    public static boolean hasVariable(String text) {
        return text.contains("${") || text.contains("%%");
    }

    static List<String> variablesIn(String text) {
        return VARIABLE.matcher(text)
                .results()
                .map(found -> found.group(found.group(1) == null ? 2 : 1))
                .distinct()
                .toList();
    }

    /** What look like the tables of SQL. They are only offered as names to search for. */
    static List<String> tablesIn(String text) {
        return STATEMENT.matcher(text).lookingAt()
                ? TABLE.matcher(text)
                        .results()
                        .map(found -> QUOTES.matcher(found.group(1)).replaceAll(""))
                        .toList()
                : List.of();
    }

    /** The parts of a name such as {@code dw."orders"}, the last one first. */
    static List<String> parts(String qualified) {
        return List.of(QUOTES.matcher(qualified).replaceAll("").split("\\.", -1))
                .reversed();
    }

    /** A qualifier that only one of the two has does not count. */
    static boolean agree(List<String> parts, List<String> others) {
        return IntStream.range(0, Math.min(parts.size(), others.size()))
                .allMatch(i -> parts.get(i).equalsIgnoreCase(others.get(i)));
    }

    /** Matches the name where it is no part of a longer one. */
    public static Pattern word(String name, boolean anyCase) {
        String quoted = Pattern.quote(name);
        // With the name in front, the search need not try the look-behind at every character.
        return Pattern.compile(
                quoted + "(?<![\\p{L}\\p{N}_]" + quoted + ")(?![\\p{L}\\p{N}_])",
                anyCase ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0);
    }

    /** Each line of the passage that has a match. */
    public static List<Usage> linesWith(Pattern pattern, Usage passage) {
        return pattern.matcher(passage.text())
                .results()
                .map(MatchResult::start)
                .map(at -> new Usage(passage.node(), passage.setting(), passage.role(), lineAt(passage.text(), at)))
                .distinct()
                .toList();
    }

    static String lineAt(String text, int at) {
        int end = text.indexOf('\n', at);
        int start = text.lastIndexOf('\n', at) + 1;
        return StringUtils.abbreviate(
                        text.substring(start, end < 0 ? text.length() : end),
                        Math.max(0, at - start - LONGEST_LINE / 2),
                        LONGEST_LINE)
                .strip();
    }

    public static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
