package org.samovar.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.text.Nearest;

/** Arguments, parsed in every spelling that Kettle's launch scripts use. No message repeats an option's value. */
final class CommandLine {
    /** The hyphen, and the en dash, em dash and minus sign that web pages make of it. */
    private static final String DASHES = "-\u2013\u2014\u2212";

    private final List<Option> known;
    private final Map<Option, String> values = new HashMap<>();
    private final List<String> assignments = new ArrayList<>();
    private final List<String> positional = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();

    /** An argument taken apart, as in {@code /} {@code file} {@code :} {@code load.ktr}. Any part may be empty. */
    private record Word(String prefix, String name, String separator, String value) {
        static Word of(String argument) {
            String text = argument.trim();
            int start = text.startsWith("/") ? 1 : 0;
            for (int i = 0; i == start && i < Math.min(2, text.length()); i++) {
                start += DASHES.indexOf(text.charAt(i)) < 0 ? 0 : 1;
            }
            int end = separatorIn(text);
            return end < 0
                    ? new Word(text.substring(0, start), text.substring(start), "", "")
                    : new Word(
                            text.substring(0, start),
                            text.substring(start, end),
                            text.substring(end, end + 1),
                            text.substring(end + 1));
        }

        /** Paths and negative numbers begin as options do. */
        boolean looksLikeOption() {
            boolean path = prefix.equals("/") && (separator.isEmpty() || name.contains("/"));
            return !prefix.isEmpty() && !name.isEmpty() && Character.isLetter(name.charAt(0)) && !path;
        }
    }

    CommandLine(List<String> arguments, List<Option> known) {
        this.known = known;
        Deque<String> rest = new ArrayDeque<>(arguments);
        while (!rest.isEmpty()) {
            String argument = rest.remove();
            Word word = Word.of(argument);
            Option option = optionOf(word);
            if (option == Option.DIFF || option == Option.TEST) {
                takeMode(option, word, rest);
            } else if (option != null) {
                take(option, word, rest);
            } else if (word.looksLikeOption()) {
                warnOfUnknown("-" + word.name());
            } else if (!argument.isBlank()) {
                positional.add(argument);
            }
        }
    }

    /** The position of the first = or :, or -1. */
    static int separatorIn(String text) {
        int equals = text.indexOf('=');
        int colon = text.indexOf(':');
        return equals < 0 || colon < 0 ? Math.max(equals, colon) : Math.min(equals, colon);
    }

    /** Whether a switch is on, or an option has a value. */
    boolean has(Option option) {
        return values.containsKey(option);
    }

    /** Empty if the option was not given. */
    String value(Option option) {
        return values.getOrDefault(option, "");
    }

    /** The value of each -param, which holds a separator. */
    List<String> assignments() {
        return assignments;
    }

    /** The arguments that are no options. */
    List<String> positional() {
        return positional;
    }

    List<String> warnings() {
        return warnings;
    }

    List<String> errors() {
        return errors;
    }

    private Option optionOf(Word word) {
        for (Option option : known) {
            if (!word.prefix().isEmpty() && option.name().equalsIgnoreCase(word.name())) {
                return option;
            }
        }
        return null;
    }

    /** No value turns these off, which would start a real run. All that follows -diff is a name, since git passes any. */
    private void takeMode(Option option, Word word, Deque<String> rest) {
        store(option, "Y");
        if (!word.value().isEmpty()) {
            positional.add(word.value());
        }
        while (option == Option.DIFF && !rest.isEmpty()) {
            positional.add(rest.remove());
        }
    }

    private void take(Option option, Word word, Deque<String> rest) {
        String value = word.value();
        if (!option.takesValue()) {
            boolean on = value.isEmpty() || value.equalsIgnoreCase("Y") || value.equalsIgnoreCase("true");
            store(option, on ? "Y" : "");
        } else if (value.isEmpty() && isValue(rest.peek(), option, word.separator())) {
            store(option, option == Option.PARAM ? rest.remove() : rest.remove().trim());
        } else if (word.separator().isEmpty()) {
            errors.add("The option " + option + " needs a value, as in " + option.usage() + ".");
        } else {
            store(option, value);
        }
    }

    /** "-file: x" is a slip of the hand, but "-logfile= x" is what a script's empty variable leaves. */
    private boolean isValue(String next, Option option, String separator) {
        if (next == null || separator.equals("=") && option != Option.FILE) {
            return false;
        }
        Word word = Word.of(next);
        boolean mayBePath = word.prefix().equals("/") && word.separator().isEmpty() && separator.isEmpty();
        return mayBePath || optionOf(word) == null;
    }

    private void store(Option option, String value) {
        if (option == Option.PARAM) {
            if (separatorIn(value.trim()) > 0) {
                assignments.add(value);
            } else {
                errors.add("The option " + option + " needs a name and a value, as in " + option.usage() + ".");
            }
        } else if (!value.isEmpty() && !values.getOrDefault(option, value).equals(value)) {
            if (option == Option.FILE) {
                errors.add("The option " + option + " is given twice, and only one file can run.");
            } else {
                warnings.add("The option " + option + " is given twice. The first value counts.");
            }
        } else if (!value.isEmpty()) {
            values.put(option, value);
        }
    }

    private void warnOfUnknown(String name) {
        List<String> names = known.stream().map(Option::toString).toList();
        warnings.add("There is no option " + name + ", so it is ignored. " + Nearest.hint(name, names));
    }
}
