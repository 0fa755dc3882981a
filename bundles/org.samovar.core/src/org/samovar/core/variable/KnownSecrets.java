package org.samovar.core.variable;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The passwords that a run has met, which it keeps out of all that it logs and reports. Threads may share it. */
public final class KnownSecrets {
    public static final String MASK = "********";

    /** A loop may bring a new one with each row. */
    private static final int MOST_KEPT = 1000;

    /** A shorter one is masked only as a word of its own, lest it garble all text. */
    private static final int DISTINCTIVE_LENGTH = 6;

    /** A shorter value under a likely name is rather a number or a switch. */
    private static final int LIKELY_LENGTH = 4;

    private final Set<String> known = new LinkedHashSet<>();
    private final Map<String, Boolean> names = new ConcurrentHashMap<>();
    private volatile List<String> longestFirst = List.of();

    public synchronized void add(String secret) {
        if (!secret.isBlank() && known.add(secret)) {
            if (known.size() > MOST_KEPT) {
                known.remove(known.iterator().next());
            }
            List<String> sorted = new ArrayList<>(known);
            sorted.sort(Comparator.comparingInt(String::length).reversed());
            longestFirst = sorted;
        }
    }

    /** Adds the value of a variable or option whose name tells that it is a password. The value may be null. */
    public void addIfNamedSo(String name, String value) {
        if (value != null && value.length() >= LIKELY_LENGTH && names.computeIfAbsent(name, Secrets::isPasswordName)) {
            add(value);
        }
    }

    public String mask(String text) {
        String masked = text;
        for (String secret : longestFirst) {
            if (masked.contains(secret)) {
                masked = secret.length() >= DISTINCTIVE_LENGTH
                        ? masked.replace(secret, MASK)
                        : masked.replaceAll("(?<![\\p{L}\\d])" + Pattern.quote(secret) + "(?![\\p{L}\\d])", MASK);
            }
        }
        return masked.contains("://") && masked.contains("@")
                ? masked.replaceAll("(://[^\\s/:@]*+:)[^\\s/]+@", "$1" + MASK + "@")
                : masked;
    }
}
