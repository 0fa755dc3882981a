package org.samovar.ide.form;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.ide.Words;
import org.samovar.model.settings.Refers;

/** Fills a table with fields, for Get fields. Columns are recognised by their settings' names. */
public final class FieldRows {
    private FieldRows() {}

    /** The column that names a field of the input, or -1. */
    public static int inputColumn(Grid grid) {
        int column = grid.find(
                property -> property.refersTo(Refers.To.INPUT_FIELD) || property.refersTo(Refers.To.INFO_FIELD));
        return column == 0 ? column : -1;
    }

    /** Whether the rows define fields, as those of a file. */
    public static boolean definesFields(Grid grid) {
        return !grid.columns().isEmpty()
                && grid.columns().get(0).refersTo(Refers.To.NEW_FIELD)
                && grid.find(property -> property.name().equals("mask")) >= 0;
    }

    /** Adds a row for each field that the table does not name yet. */
    public static void addMissing(Grid grid, List<Field> fields) {
        addNames(grid, fields.stream().map(Field::name).toList());
    }

    /** Adds a row for each name that the first column lacks. */
    public static void addNames(Grid grid, List<String> names) {
        for (String name : names) {
            if (IntStream.range(0, grid.size())
                    .noneMatch(row -> grid.get(row, 0).equalsIgnoreCase(name))) {
                grid.insert(grid.size());
                grid.set(grid.size() - 1, 0, name);
            }
        }
    }

    /** For rows that are named as their paths. Each gets the last word of its path, or more words where that is taken. */
    public static void moveNamesToPaths(Grid grid) {
        int column = grid.find(property -> property.name().equals("path"));
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (int row = 0; row < grid.size(); row++) {
            String path = grid.get(row, 0);
            List<String> words = Stream.of(path.split("[$./@*'\\[\\]]+"))
                    .filter(word -> !word.isEmpty())
                    .toList();
            String name = words.isEmpty() ? "value" : words.getLast();
            for (int before = words.size() - 2; !taken.add(name); before--) {
                name = before >= 0 ? words.get(before) + "_" + name : name + "_";
            }
            grid.set(row, column, path);
            grid.set(row, 0, name);
        }
    }

    /** Like {@link #addMissing}, and gives each new row its type. */
    public static void addColumns(Grid grid, List<Field> columns) {
        int type = grid.find(property -> property.name().equals("type"));
        for (Field column : columns) {
            int before = grid.size();
            addMissing(grid, List.of(column));
            if (type >= 0 && grid.size() > before) {
                grid.set(before, type, column.type().toString());
            }
        }
    }

    /** Replaces all rows. */
    public static void define(Grid grid, List<Field> fields) {
        while (grid.size() > 0) {
            grid.remove(grid.size() - 1);
        }
        for (Field field : fields) {
            Format format = field.format();
            Map<String, String> cells = Map.of(
                    "name", field.name(),
                    "type", field.type().toString(),
                    "mask", format.mask(),
                    "decimalSymbol", format.symbols().decimal(),
                    "groupingSymbol", format.symbols().grouping(),
                    "trim", Words.of(format.trim()));
            grid.insert(grid.size());
            for (int column = 0; column < grid.columns().size(); column++) {
                String text = cells.get(grid.columns().get(column).name());
                if (text != null) {
                    grid.set(grid.size() - 1, column, text);
                }
            }
        }
    }
}
