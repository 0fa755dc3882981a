package org.samovar.tests.untidy;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/**
 * One way in which a table is saved.
 *
 * @param above the rows above the header
 * @param columns the order of the columns
 */
record Saving(
        Charset charset,
        boolean marked,
        String lineEnd,
        String blankLine,
        List<List<String>> above,
        List<Integer> columns,
        String separator,
        String decimal,
        String grouping,
        String dateMask) {
    static final Saving CLEAN = new Saving(
            StandardCharsets.UTF_8, false, "\n", null, List.of(), List.of(0, 1, 2, 3), ",", ".", "", "dd/MM/yyyy");

    Saving encoded(String name, boolean mark) {
        return new Saving(
                Charset.forName(name),
                mark,
                lineEnd,
                blankLine,
                above,
                columns,
                separator,
                decimal,
                grouping,
                dateMask);
    }

    /** The blank line, unless it is null, follows each line. */
    Saving lines(String end, String blank) {
        return new Saving(charset, marked, end, blank, above, columns, separator, decimal, grouping, dateMask);
    }

    Saving table(List<List<String>> titles, Integer... order) {
        return new Saving(
                charset, marked, lineEnd, blankLine, titles, List.of(order), separator, decimal, grouping, dateMask);
    }

    Saving values(String between, String point, String thousands, String dates) {
        return new Saving(charset, marked, lineEnd, blankLine, above, columns, between, point, thousands, dates);
    }

    /** All rows of a file, with the header and what stands above it. */
    List<List<String>> cells(Orders orders) {
        return Stream.concat(
                        above.stream(),
                        Stream.concat(Stream.of(Orders.NAMES), orders.texts(decimal, grouping, dateMask).stream())
                                .map(row -> columns.stream().map(row::get).toList()))
                .toList();
    }

    /** The text has LF for its line ends. */
    byte[] bytes(String text) {
        return ((marked ? "\uFEFF" : "")
                        + text.replace("\n", blankLine == null ? lineEnd : lineEnd + blankLine + lineEnd))
                .getBytes(charset);
    }
}
