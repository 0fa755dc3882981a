package org.samovar.tests.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A line of a case file that is not indented, and the indented lines below it.
 *
 * @param line its number in the file
 * @param kind its leading words, such as {@code expect rows}
 * @param words the other words, unquoted
 */
record Directive(int line, String kind, List<String> words, List<String> body) {
    /** Text in double quotes, with escapes. */
    static final String QUOTED = "\"(?:[^\"\\\\]|\\\\.)*+\"";

    private static final String INDENT = "  ";
    private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|\\S)+");
    private static final Pattern KIND = Pattern.compile("(?:(?:expect no|expect|error|disabled) )?\\S+");

    /** Skips the first paragraph, which is for the reader. */
    static List<Directive> parse(List<String> lines) {
        List<Directive> directives = new ArrayList<>();
        int start = lines.indexOf("");
        if (start < 1 || lines.subList(0, start).stream().anyMatch(line -> line.startsWith(INDENT))) {
            throw new IllegalArgumentException("A case begins with a sentence on what it shows, and an empty line");
        }
        for (int i = start; i < lines.size(); i++) {
            String line = lines.get(i);
            if (!line.isBlank() && !line.startsWith("#") && (directives.isEmpty() || !line.startsWith(INDENT))) {
                String kind =
                        KIND.matcher(line).results().findFirst().orElseThrow().group();
                directives.add(new Directive(i + 1, kind, words(line.substring(kind.length())), body(lines, i + 1)));
            }
        }
        return directives;
    }

    /** Splits at spaces outside quotes. */
    static List<String> words(String text) {
        return WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(Escapes::unquote)
                .toList();
    }

    /** The word at this position, which must be there. */
    String word(int index) {
        if (index >= words.size()) {
            throw new IllegalArgumentException("'" + kind + "' lacks a word");
        }
        return words.get(index);
    }

    /** The words from this position on, which must be among the allowed options. */
    Options options(int from, String... allowed) {
        return new Options(words.subList(Math.min(from, words.size()), words.size()), allowed);
    }

    /** Words such as {@code gzip} and {@code copies=2}. */
    static final class Options {
        private final List<String> words;

        Options(List<String> words, String... allowed) {
            this.words = words;
            for (String word : words) {
                if (!List.of(allowed).contains(word.split("=", 2)[0])) {
                    throw new IllegalArgumentException("'" + word + "' is none of the options " + List.of(allowed));
                }
            }
        }

        boolean has(String flag) {
            return words.contains(flag);
        }

        Optional<String> value(String name) {
            return words.stream()
                    .filter(word -> word.startsWith(name + "="))
                    .map(word -> word.substring(name.length() + 1))
                    .findFirst();
        }
    }

    private static List<String> body(List<String> lines, int from) {
        List<String> body = new ArrayList<>();
        for (String line : lines.subList(from, lines.size())) {
            if (line.startsWith(INDENT) || line.isBlank()) {
                body.add(line.substring(Math.min(INDENT.length(), line.length())));
            } else if (!line.startsWith("#")) {
                break;
            }
        }
        while (!body.isEmpty() && body.getLast().isBlank()) {
            body.removeLast();
        }
        return body;
    }
}
