package org.samovar.excel.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.poi.ss.util.CellReference;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.common.FieldGuess;
import org.samovar.engine.step.common.Titles;

/** Proposes fields from a sheet's header and first rows. */
final class SheetSample {
    private static final int MOST_ROWS = 1000;

    private SheetSample() {}

    static List<Field> fields(Book book, ExcelInput.Sheet sheet, boolean header, Conversions conversions)
            throws IOException {
        SheetTop top = SheetTop.read(book, sheet, MOST_ROWS + 1);
        List<List<String>> rows = top.rows();
        int headerRow = header && !rows.isEmpty() ? Titles.guessHeader(rows, Titles.usualWidth(rows)) : -1;
        List<String> titles = headerRow < 0 ? List.of() : rows.get(headerRow);
        int width = rows.stream()
                .skip(Math.max(0, headerRow))
                .mapToInt(List::size)
                .max()
                .orElse(0);
        List<Field> fields = new ArrayList<>();
        for (int column = 0; column < width; column++) {
            String name = column < titles.size() && !titles.get(column).isBlank()
                    ? titles.get(column).strip()
                    : CellReference.convertNumToColString(sheet.startColumn() + column);
            Set<ValueType> seen = EnumSet.noneOf(ValueType.class);
            List<String> texts = new ArrayList<>();
            for (int row = headerRow + 1; row < rows.size(); row++) {
                if (column < rows.get(row).size() && !rows.get(row).get(column).isEmpty()) {
                    seen.add(top.type(row, column));
                    texts.add(rows.get(row).get(column));
                }
            }
            fields.add(
                    seen.equals(Set.of(ValueType.STRING))
                            ? FieldGuess.of(name, texts, conversions)
                            : field(name, seen));
        }
        return fields;
    }

    private static Field field(String name, Set<ValueType> seen) {
        ValueType type = seen.size() == 1
                ? seen.iterator().next()
                : seen.equals(Set.of(ValueType.INTEGER, ValueType.NUMBER)) ? ValueType.NUMBER : ValueType.STRING;
        String mask = type == ValueType.DATE
                ? "yyyy-MM-dd HH:mm:ss"
                : type == ValueType.INTEGER
                        ? "0"
                        : seen.stream().anyMatch(ValueType::isNumeric) ? "0.###############" : "";
        return Field.of(name, type).withMask(mask);
    }
}
