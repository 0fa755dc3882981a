package org.samovar.cli.datatest;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.value.Schema;

/**
 * The rows at one place.
 *
 * @param anyOrder for expected rows: whether their order is free
 */
public record Table(Place place, Schema schema, List<List<Object>> rows, boolean anyOrder) {
    /** A longer cell does not widen its column. */
    private static final int WIDEST = 40;

    String header() {
        return lines(List.of(), null).getFirst();
    }

    /** The header and those rows, in columns. */
    List<String> lines(List<List<Object>> shown, Cells cells) {
        List<List<String>> grid = new ArrayList<>();
        grid.add(schema.fields().stream()
                .map(field -> Cells.text(field.name() + ":" + field.type()))
                .toList());
        shown.forEach(row -> grid.add(row.stream().map(cells::write).toList()));
        int[] widths = IntStream.range(0, schema.size())
                .map(column -> grid.stream()
                        .mapToInt(row -> row.get(column).length())
                        .filter(width -> width <= WIDEST)
                        .max()
                        .orElse(0))
                .toArray();
        return grid.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(i -> " " + row.get(i)
                                + " ".repeat(Math.max(0, widths[i] - row.get(i).length())) + " |")
                        .collect(Collectors.joining("", "|", "")))
                .toList();
    }
}
