package org.samovar.ide.form;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.samovar.model.settings.Refers;

/** A table of a form whose rows pair a database's column with a field of the input. */
public record ColumnMapping(Grid grid, int column, int field) {
    public static Optional<ColumnMapping> of(Grid grid) {
        int column = grid.find(property -> property.refersTo(Refers.To.COLUMN));
        int field = grid.find(property -> property.refersTo(Refers.To.INPUT_FIELD));
        return column < 0 || field < 0 ? Optional.empty() : Optional.of(new ColumnMapping(grid, column, field));
    }

    /** The field whose name is the column's, apart from letter case, spaces and underscores. */
    public static Optional<String> guess(String columnName, List<String> fields) {
        UnaryOperator<String> bare = name -> name.replaceAll("[^\\p{L}\\p{N}]", "");
        return fields.stream()
                .filter(columnName::equalsIgnoreCase)
                .findFirst()
                .or(() -> fields.stream()
                        .filter(name -> bare.apply(name).equalsIgnoreCase(bare.apply(columnName)))
                        .findFirst());
    }

    /** Each column's field. */
    public Map<String, String> pairs() {
        Map<String, String> pairs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        IntStream.range(0, grid.size())
                .forEach(row -> pairs.put(
                        grid.get(row, column),
                        grid.get(row, grid.get(row, field).isEmpty() ? column : field)));
        return pairs;
    }

    /** Pairs a column with a field; a blank field removes its row. A row that stays keeps its other cells. */
    public void put(String columnName, String fieldName) {
        int row = IntStream.range(0, grid.size())
                .filter(each -> grid.get(each, column).equalsIgnoreCase(columnName))
                .findFirst()
                .orElse(grid.size());
        if (fieldName.isEmpty()) {
            if (row < grid.size()) {
                grid.remove(row);
            }
            return;
        }
        if (row == grid.size()) {
            grid.insert(row);
            grid.set(row, column, columnName);
        }
        grid.set(row, field, fieldName);
    }

    /** Adds each field that is not used yet, for the column of its name. */
    public void addMissing(List<String> fields) {
        Map<String, String> before = pairs();
        fields.stream()
                .filter(name -> !before.containsKey(name) && !before.containsValue(name))
                .forEach(name -> put(name, name));
    }
}
