package org.samovar.transform.calculator;

import static org.samovar.transform.calculator.Call.A;
import static org.samovar.transform.calculator.Call.B;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToLongBiFunction;
import java.util.function.UnaryOperator;
import org.apache.commons.codec.language.DoubleMetaphone;
import org.apache.commons.codec.language.Metaphone;
import org.apache.commons.codec.language.RefinedSoundex;
import org.apache.commons.codec.language.Soundex;
import org.samovar.core.value.ValueType;
import org.samovar.transform.text.EditDistances;

/** Formulas that tell how alike A and B look, or how A sounds. */
final class SimilarityFormulas {
    private static final double WINKLER_THRESHOLD = 0.7;
    private static final double WINKLER_WEIGHT = 0.1;

    private SimilarityFormulas() {}

    static Term bind(Formula formula, Call call) {
        return switch (formula) {
            case LEVENSHTEIN_DISTANCE -> distance(call, EditDistances::plain);
            case DAMERAU_LEVENSHTEIN -> distance(call, EditDistances::withSwaps);
            // Kettle's costs make this alignment score an edit distance that ignores case.
            case NEEDLEMAN_WUNSH -> distance(call, (a, b) -> -EditDistances.plain(lowerEach(a), lowerEach(b)));
            case JARO -> similarity(call, SimilarityFormulas::jaro);
            case JARO_WINKLER -> similarity(call, SimilarityFormulas::jaroWinkler);
            case METAPHONE -> sound(call, new Metaphone()::metaphone);
            case DOUBLE_METAPHONE -> sound(call, new DoubleMetaphone()::doubleMetaphone);
            case SOUNDEX -> sound(call, Soundex.US_ENGLISH::soundex);
            case REFINED_SOUNDEX -> sound(call, RefinedSoundex.US_ENGLISH::soundex);
            default -> throw formula.misfiled();
        };
    }

    private static Term distance(Call call, ToLongBiFunction<String, String> function) {
        Loops.Kernel<IntToLongFunction> kernel =
                in -> row -> function.applyAsLong(in.string(0, row), in.string(1, row));
        return call.loops().longs(ValueType.INTEGER, kernel, call.javaText(A), call.javaText(B));
    }

    private static Term similarity(Call call, ToDoubleBiFunction<String, String> function) {
        Loops.Kernel<IntToDoubleFunction> kernel =
                in -> row -> function.applyAsDouble(in.string(0, row), in.string(1, row));
        return call.loops().doubles(kernel, call.javaText(A), call.javaText(B));
    }

    private static Term sound(Call call, UnaryOperator<String> code) {
        return call.loops().mapText(code, call.javaText(A));
    }

    private static String lowerEach(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] = Character.toLowerCase(characters[i]);
        }
        return new String(characters);
    }

    /** Unlike Commons Text, Kettle rounds half a transposition down. */
    private static double jaro(String a, String b) {
        String longer = a.length() > b.length() ? a : b;
        String shorter = a.length() > b.length() ? b : a;
        int reach = Math.max(longer.length() / 2 - 1, 0);
        boolean[] taken = new boolean[longer.length()];
        StringBuilder common = new StringBuilder();
        for (int i = 0; i < shorter.length(); i++) {
            int at = longer.indexOf(shorter.charAt(i), i - reach);
            while (at >= 0 && taken[at]) {
                at = longer.indexOf(shorter.charAt(i), at + 1);
            }
            if (at >= 0 && at <= i + reach) {
                taken[at] = true;
                common.append(shorter.charAt(i));
            }
        }
        int misplaced = 0;
        for (int at = 0, next = 0; at < taken.length; at++) {
            misplaced += taken[at] && longer.charAt(at) != common.charAt(next++) ? 1 : 0;
        }
        double matches = common.length();
        return matches == 0
                ? 0
                : (matches / a.length() + matches / b.length() + (matches - misplaced / 2) / matches) / 3;
    }

    /** Unlike Commons Text, Kettle counts a common beginning of any length. */
    private static double jaroWinkler(String a, String b) {
        double jaro = jaro(a, b);
        int mismatch = Arrays.mismatch(a.toCharArray(), b.toCharArray());
        int prefix = mismatch < 0 ? a.length() : mismatch;
        double weight = Math.min(WINKLER_WEIGHT, 1.0 / Math.max(a.length(), b.length()));
        return jaro < WINKLER_THRESHOLD ? jaro : jaro + weight * prefix * (1 - jaro);
    }
}
