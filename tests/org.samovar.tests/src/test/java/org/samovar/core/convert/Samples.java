package org.samovar.core.convert;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TimeZone;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded choices for the property tests. */
final class Samples {
    static final List<Locale> LOCALES = Arrays.stream(Locale.getAvailableLocales())
            .sorted(Comparator.comparing(Locale::toString))
            .toList();

    private static final List<String> ZONES =
            Arrays.stream(TimeZone.getAvailableIDs()).sorted().toList();

    /** -Dseed=N tries other values, and -Drounds=N that many times as many. */
    static final int ROUNDS = Integer.getInteger("rounds", 1);

    final Random random = new Random(Long.getLong("seed", 1));

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    String oneOf(String... choices) {
        return oneOf(List.of(choices));
    }

    boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    Locale locale() {
        return oneIn(12)
                ? oneOf(LOCALES)
                : Locale.forLanguageTag(oneOf("en-US", "en-US", "en-GB", "de", "fr", "sv", "he-IL", "th-TH", "ar-EG"));
    }

    TimeZone zone() {
        return TimeZone.getTimeZone(
                oneIn(2) ? oneOf(ZONES) : oneOf("UTC", "Europe/Berlin", "America/Sao_Paulo", "Australia/Lord_Howe"));
    }

    /** The text with one character added, replaced or removed. */
    String damage(String text, String characters) {
        int at = random.nextInt(text.length() + 1);
        int rest = Math.min(text.length(), at + random.nextInt(2));
        String added = oneIn(4) ? "" : String.valueOf(characters.charAt(random.nextInt(characters.length())));
        String damaged = text.substring(0, at) + added + text.substring(rest);
        return damaged.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE) ? text : damaged;
    }

    static Object[] many(int count, Supplier<Object> values) {
        return Stream.generate(values).limit(count).toArray();
    }
}
