package org.samovar.ui.diagram;

/**
 * What a run shows on a step or entry.
 *
 * @param icon a name for {@code Icons}, or blank
 */
public record Status(String icon, String text, Mark mark) {

    public static final Status NONE = new Status("", "");

    /** A badge at the lower corner, with a short text beside it and a hint for the pointer. */
    public record Mark(String icon, String text, String hint) {
        public static final Mark NONE = new Mark("", "", "");
    }

    public Status(String icon, String text) {
        this(icon, text, Mark.NONE);
    }

    public Status with(Mark value) {
        return new Status(icon, text, value);
    }
}
