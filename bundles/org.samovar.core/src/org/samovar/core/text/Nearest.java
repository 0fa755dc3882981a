package org.samovar.core.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;

/** Finds what a mistyped name may have meant. */
public final class Nearest {
    private Nearest() {}

    /** A sentence with the valid name that is most like the typed one. */
    public static String hint(String typed, Collection<String> valid) {
        return among(typed, valid)
                .map(nearest -> "The nearest is " + nearest + ".")
                .orElse("There is none.");
    }

    public static Optional<String> among(String typed, Collection<String> valid) {
        JaroWinklerSimilarity similarity = new JaroWinklerSimilarity();
        String wanted = typed.toLowerCase(Locale.ROOT);
        return valid.stream()
                .max(Comparator.comparingDouble(name -> similarity.apply(wanted, name.toLowerCase(Locale.ROOT))));
    }
}
