package org.samovar.ide.form;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A list that a form edits as a table. Cells read as {@link Property} says. */
public interface Grid {
    List<Property> columns();

    int size();

    String get(int row, int column);

    void set(int row, int column, String text);

    void insert(int row);

    void remove(int row);

    void move(int from, int to);

    /** Sets cells from a block of tab-separated lines, as a spreadsheet copies them, and adds rows as needed. */
    default void paste(int firstRow, int firstColumn, String text) {
        int row = firstRow;
        for (List<String> cells : TabText.read(text)) {
            if (row == size()) {
                insert(row);
            }
            for (int i = 0; i < cells.size() && firstColumn + i < columns().size(); i++) {
                set(row, firstColumn + i, cells.get(i));
            }
            row++;
        }
    }

    /** The first column with that property, or -1. */
    default int find(Predicate<Property> wanted) {
        return IntStream.range(0, columns().size())
                .filter(column -> wanted.test(columns().get(column)))
                .findFirst()
                .orElse(-1);
    }
}
