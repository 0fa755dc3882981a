package org.samovar.core.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;

/** Finds what a mistyped name may have meant. */
public final class Nearest {
    private static final int MOST = 3;

    private Nearest() {}

    /** A sentence with the valid names that are most like the typed one. */
    public static String hint(String typed, Collection<String> valid) {
        JaroWinklerSimilarity similarity = new JaroWinklerSimilarity();
        String wanted = typed.toLowerCase(Locale.ROOT);
        List<String> nearest = valid.stream()
                .sorted(Comparator.comparingDouble(name -> -similarity.apply(wanted, name.toLowerCase(Locale.ROOT))))
                .limit(MOST)
                .toList();
        return nearest.isEmpty()
                ? "There is none."
                : (nearest.size() == 1 ? "The nearest is " : "The nearest are ") + String.join(", ", nearest) + ".";
    }
}
