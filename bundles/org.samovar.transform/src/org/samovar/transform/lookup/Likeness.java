package org.samovar.transform.lookup;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.codec.language.DoubleMetaphone;
import org.apache.commons.codec.language.Metaphone;
import org.apache.commons.codec.language.RefinedSoundex;
import org.apache.commons.codec.language.Soundex;
import org.samovar.core.value.ValueType;
import org.samovar.model.settings.Spelling;
import org.samovar.transform.text.EditDistances;

/** The measures of {@link FuzzyMatch}: three distances, three similarities from 0 to 1, and four codes of sound. */
public enum Likeness {
    @Spelling("levenshtein")
    LEVENSHTEIN,
    @Spelling("dameraulevenshtein")
    DAMERAU_LEVENSHTEIN,
    @Spelling("needlemanwunsch")
    NEEDLEMAN_WUNSCH,
    @Spelling("jaro")
    JARO,
    @Spelling("jarowinkler")
    JARO_WINKLER,
    @Spelling("pairsimilarity")
    LETTER_PAIRS,
    @Spelling("metaphone")
    METAPHONE,
    @Spelling("doublemataphone")
    DOUBLE_METAPHONE,
    @Spelling("soundex")
    SOUNDEX,
    @Spelling("refinedsoundex")
    REFINED_SOUNDEX;

    private static final int WINKLER_PREFIX = 4;

    boolean isDistance() {
        return compareTo(JARO) < 0;
    }

    boolean isSound() {
        return compareTo(METAPHONE) >= 0;
    }

    ValueType type() {
        return isDistance() ? ValueType.INTEGER : isSound() ? ValueType.STRING : ValueType.NUMBER;
    }

    /** A text as it is compared. */
    String prepare(String text, boolean caseSensitive) {
        return switch (this) {
            case LEVENSHTEIN, DAMERAU_LEVENSHTEIN -> caseSensitive ? text : text.toLowerCase(Locale.ROOT);
            case NEEDLEMAN_WUNSCH, JARO, JARO_WINKLER -> text.toLowerCase(Locale.ROOT);
            case LETTER_PAIRS -> text.toUpperCase(Locale.ROOT);
            case METAPHONE -> new Metaphone().metaphone(text);
            case DOUBLE_METAPHONE -> Objects.toString(new DoubleMetaphone().doubleMetaphone(text), "");
            case SOUNDEX -> Soundex.US_ENGLISH.soundex(english(text));
            case REFINED_SOUNDEX -> RefinedSoundex.US_ENGLISH.soundex(english(text));
        };
    }

    double score(String a, String b) {
        return switch (this) {
            case DAMERAU_LEVENSHTEIN -> EditDistances.withSwaps(a, b);
            case JARO -> jaro(a, b);
            case JARO_WINKLER -> winkler(jaro(a, b), a, b);
            case LETTER_PAIRS -> sharedPairs(a, b);
            default -> EditDistances.plain(a, b);
        };
    }

    /** Soundex refuses any other letter. */
    private static String english(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("[^A-Za-z]", "");
    }

    /** This step's window for a common character is not that of the Calculator's formula. */
    private static double jaro(String a, String b) {
        int reach = Math.min(a.length(), b.length()) / 2 + 1;
        CharSequence inA = common(a, b, reach);
        CharSequence inB = common(b, a, reach);
        if (inA.length() != inB.length() || inA.isEmpty()) {
            return 0;
        }
        double matches = inA.length();
        long swaps = IntStream.range(0, inA.length())
                        .filter(i -> inA.charAt(i) != inB.charAt(i))
                        .count()
                / 2;
        return (matches / a.length() + matches / b.length() + (matches - swaps) / matches) / 3;
    }

    private static CharSequence common(String text, String other, int reach) {
        StringBuilder common = new StringBuilder();
        boolean[] taken = new boolean[other.length()];
        for (int i = 0; i < text.length(); i++) {
            for (int j = Math.max(0, i - reach); j < Math.min(i + reach, other.length()); j++) {
                if (!taken[j] && other.charAt(j) == text.charAt(i)) {
                    taken[j] = true;
                    common.append(text.charAt(i));
                    break;
                }
            }
        }
        return common;
    }

    private static double winkler(double jaro, String a, String b) {
        int prefix = 0;
        while (prefix < Math.min(WINKLER_PREFIX, Math.min(a.length(), b.length()))
                && a.charAt(prefix) == b.charAt(prefix)) {
            prefix++;
        }
        return jaro + prefix * 0.1 * (1 - jaro);
    }

    private static double sharedPairs(String a, String b) {
        List<Integer> first = pairs(a);
        List<Integer> second = pairs(b);
        int total = first.size() + second.size();
        return total == 0
                ? a.equals(b) ? 1 : 0
                : 2.0 * first.stream().filter(second::remove).count() / total;
    }

    private static List<Integer> pairs(String text) {
        List<Integer> pairs = new ArrayList<>();
        for (int i = 1; i < text.length(); i++) {
            if (!Character.isWhitespace(text.charAt(i - 1)) && !Character.isWhitespace(text.charAt(i))) {
                pairs.add(text.charAt(i - 1) << Character.SIZE | text.charAt(i));
            }
        }
        return pairs;
    }
}
