package org.samovar.text.input.parse;

import java.util.List;

/**
 * Which lines of a file are rows.
 *
 * @param wraps how many further lines each row has
 * @param rowsPerPage how many rows stand between each header and footer, or 0 if there is only one of each
 * @param leadingLines the lines above the first header
 */
public record Outline(
        int headerLines,
        int footerLines,
        boolean skipsEmptyLines,
        List<LineFilter> filters,
        int wraps,
        int rowsPerPage,
        int leadingLines) {
    public static Outline plain(boolean header, boolean skipsEmptyLines) {
        return new Outline(header ? 1 : 0, 0, skipsEmptyLines, List.of(), 0, 0, 0);
    }

    /** Whether each record below the header is a row, empty lines apart. */
    boolean isPlain() {
        return footerLines == 0 && filters.isEmpty() && wraps == 0 && rowsPerPage == 0;
    }
}
