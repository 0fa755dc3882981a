package org.samovar.cli;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;

/** Finds what a mistyped name may have meant. */
final class Nearest {
    private Nearest() {}

    /** A sentence with the nearest of the valid names, of which there is at least one. */
    static String hint(String typed, Collection<String> valid) {
        JaroWinklerSimilarity similarity = new JaroWinklerSimilarity();
        String wanted = typed.toLowerCase(Locale.ROOT);
        String nearest = Collections.max(
                valid, Comparator.comparing(name -> similarity.apply(wanted, name.toLowerCase(Locale.ROOT))));
        return "The nearest is " + nearest + ".";
    }
}
