package org.samovar.cli.datatest;

import org.samovar.cli.text.Quoting;

/**
 * Where rows are put in or looked at.
 *
 * @param from null for all hops that lead to the other step
 * @param to null for all that the first step emits
 */
public record Place(String from, String to) {
    static Place outOf(String step) {
        return new Place(step, null);
    }

    static Place into(String step) {
        return new Place(null, step);
    }

    /** As a test spells it. */
    @Override
    public String toString() {
        if (from == null) {
            return "into " + Quoting.quote(to);
        }
        return Quoting.quote(from) + (to == null ? "" : " to " + Quoting.quote(to));
    }
}
