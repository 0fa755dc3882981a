package org.samovar.core.value;

/**
 * How a field's values compare. As in Kettle, a sort leaves its ordering on its keys, and later joins and groups use it.
 *
 * @param collatorStrength a {@link java.text.Collator} strength, or {@link #NO_COLLATOR}
 */
public record Ordering(boolean descending, boolean ignoreCase, int collatorStrength) {
    public static final int NO_COLLATOR = -1;
    public static final Ordering NATURAL = new Ordering(false, false, NO_COLLATOR);
}
