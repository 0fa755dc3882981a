package org.samovar.cli.datatest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.stream.IntStream;
import org.samovar.cli.text.Alignment;

/** Tells how the rows that came differ from those that were expected. */
record RowDifference(Table expected, Table actual, Cells cells) {
    private static final int MOST_SHOWN = 40;

    /** No lines if they agree. */
    List<String> lines() {
        if (!actual.rows().isEmpty() && !expected.header().equals(actual.header())) {
            return expected.rows().isEmpty()
                    ? new RowDifference(new Table(expected.place(), actual.schema(), List.of(), false), actual, cells)
                            .lines()
                    : List.of("The fields differ:", "- " + expected.header(), "+ " + actual.header());
        }
        List<Alignment.Gap> gaps = expected.anyOrder()
                ? List.of(unmatched())
                : Alignment.gaps(expected.rows(), actual.rows(), RowDifference::same);
        List<String> marks = new ArrayList<>(List.of(""));
        List<List<Object>> rows = new ArrayList<>();
        for (Alignment.Gap gap : gaps) {
            for (int i = 0; i < Math.max(gap.before().size(), gap.after().size()); i++) {
                if (i < gap.before().size()) {
                    marks.add("- " + (gap.before().get(i) + 1));
                    rows.add(expected.rows().get(gap.before().get(i)));
                }
                if (i < gap.after().size()) {
                    marks.add("+ " + (gap.after().get(i) + 1));
                    rows.add(actual.rows().get(gap.after().get(i)));
                }
            }
        }
        return rows.isEmpty() ? List.of() : describe(marks, rows);
    }

    private List<String> describe(List<String> marks, List<List<Object>> rows) {
        long missing = marks.stream().filter(mark -> mark.startsWith("-")).count();
        List<String> lines = new ArrayList<>();
        lines.add("Rows differ: " + missing + " missing (-), " + (rows.size() - missing) + " not expected (+)."
                + (isReordered() ? " Only their order differs." : ""));
        List<String> table = expected.lines(rows.subList(0, Math.min(rows.size(), MOST_SHOWN)), cells);
        int width = marks.stream()
                .limit(table.size())
                .mapToInt(String::length)
                .max()
                .orElseThrow();
        for (int i = 0; i < table.size(); i++) {
            lines.add(marks.get(i) + " ".repeat(width + 1 - marks.get(i).length()) + table.get(i));
        }
        if (rows.size() > MOST_SHOWN) {
            lines.add("and " + (rows.size() - MOST_SHOWN) + " more");
        }
        return lines;
    }

    private boolean isReordered() {
        return expected.rows().size() == actual.rows().size()
                && unmatched().before().isEmpty();
    }

    /** Rows with fewer wildcards choose first, lest a looser row take the only one that fits them. */
    private Alignment.Gap unmatched() {
        List<Integer> extra = new LinkedList<>(
                IntStream.range(0, actual.rows().size()).boxed().toList());
        List<Integer> missing = new ArrayList<>();
        IntStream.range(0, expected.rows().size())
                .boxed()
                .sorted(Comparator.comparing(
                        row -> Collections.frequency(expected.rows().get(row), Cells.Wildcard.ANY)))
                .forEachOrdered(row -> extra.stream()
                        .filter(other ->
                                same(expected.rows().get(row), actual.rows().get(other)))
                        .findFirst()
                        .ifPresentOrElse(extra::remove, () -> missing.add(row)));
        return new Alignment.Gap(missing.stream().sorted().toList(), List.copyOf(extra));
    }

    private static boolean same(List<Object> one, List<Object> other) {
        for (int i = 0; i < one.size(); i++) {
            if (!Cells.same(one.get(i), other.get(i))) {
                return false;
            }
        }
        return true;
    }
}
