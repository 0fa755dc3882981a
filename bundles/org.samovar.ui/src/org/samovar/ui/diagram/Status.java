package org.samovar.ui.diagram;

/**
 * What a run shows on a step or entry.
 *
 * @param icon a name for {@code Icons}, or blank
 */
public record Status(String icon, String text) {
    public static final Status NONE = new Status("", "");
}
