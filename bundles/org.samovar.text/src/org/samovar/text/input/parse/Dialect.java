package org.samovar.text.input.parse;

import java.nio.charset.StandardCharsets;

/**
 * The marks of a delimited file, as UTF-8. An empty one is never found.
 *
 * @param breaksInEnclosures whether an enclosed value may go on in the next line
 */
public record Dialect(byte[] separator, byte[] enclosure, byte[] escape, boolean breaksInEnclosures) {
    /** A mark that repeats another has no meaning of its own: doubling already escapes the enclosure. */
    public static Dialect of(String separator, String enclosure, String escape, boolean breaksInEnclosures) {
        return new Dialect(
                mark(separator),
                mark(enclosure.equals(separator) ? "" : enclosure),
                mark(escape.equals(enclosure) || escape.equals(separator) ? "" : escape),
                breaksInEnclosures);
    }

    public String separatorText() {
        return new String(separator, StandardCharsets.UTF_8);
    }

    /** Marks are looked for within lines, so one with a line break is as good as none. */
    private static byte[] mark(String text) {
        return text.contains("\n") || text.contains("\r") ? new byte[0] : text.getBytes(StandardCharsets.UTF_8);
    }
}
