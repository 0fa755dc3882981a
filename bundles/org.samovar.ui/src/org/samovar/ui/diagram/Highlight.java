package org.samovar.ui.diagram;

import org.samovar.ui.Tint;

/**
 * How a step, entry or hop stands out, as in a field's lineage or a comparison.
 *
 * @param tint null for its usual look
 * @param text shown above a step or entry in place of its row count, unless blank
 */
public record Highlight(Tint tint, String text, boolean faded) {
    public static final Highlight NONE = new Highlight(null, "", false);
    public static final Highlight FADED = new Highlight(null, "", true);

    public static Highlight of(Tint tint, String text) {
        return new Highlight(tint, text, false);
    }
}
