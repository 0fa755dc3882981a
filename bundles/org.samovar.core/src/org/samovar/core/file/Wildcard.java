package org.samovar.core.file;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Picks file names by a regular expression for the whole name, which Kettle calls a wildcard. */
public final class Wildcard {
    private Wildcard() {}

    /** A blank expression matches every name. */
    public static Predicate<String> of(String expression) throws IOException {
        try {
            return expression.isEmpty()
                    ? _ -> true
                    : Pattern.compile(expression).asMatchPredicate();
        } catch (PatternSyntaxException e) {
            throw new IOException(
                    "The wildcard '" + expression + "' is no regular expression: " + e.getDescription()
                            + ". For all CSV files, write .*\\.csv",
                    e);
        }
    }

    /** For a file that is known by several spellings, such as its name and its path, of which any may match. */
    public static Predicate<List<String>> ofSpellings(String include, String exclude) throws IOException {
        Predicate<String> included = of(include);
        Predicate<String> excluded = exclude.isEmpty() ? _ -> false : of(exclude);
        return names -> names.stream().anyMatch(included) && names.stream().noneMatch(excluded);
    }

    /** A blank {@code exclude} leaves out nothing. */
    public static Predicate<String> of(String include, String exclude) throws IOException {
        return exclude.isEmpty() ? of(include) : of(include).and(of(exclude).negate());
    }
}
