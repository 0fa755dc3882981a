package org.samovar.excel.read;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Date;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.poi.ss.util.CellReference;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;

/** Proposes fields from a sheet's header and first rows. */
final class SheetSample implements Book.Cells {
    private static final int MOST_ROWS = 1000;

    private final ExcelInput.Sheet sheet;
    private final boolean header;
    private final Map<Integer, String> titles = new HashMap<>();
    private final NavigableMap<Integer, Set<ValueType>> kinds = new TreeMap<>();
    private int row;

    SheetSample(ExcelInput.Sheet sheet, boolean header) {
        this.sheet = sheet;
        this.header = header;
    }

    @Override
    public boolean startRow(int number) {
        row = number - sheet.startRow();
        return row <= MOST_ROWS;
    }

    @Override
    public void text(int column, byte[] data, int from, int to) {
        note(column, ValueType.STRING, new String(data, from, to - from, StandardCharsets.UTF_8));
    }

    @Override
    public void number(int column, double number, Date date) {
        note(
                column,
                date != null ? ValueType.DATE : number == (long) number ? ValueType.INTEGER : ValueType.NUMBER,
                BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
    }

    @Override
    public void flag(int column, boolean flag) {
        note(column, ValueType.BOOLEAN, String.valueOf(flag));
    }

    private void note(int column, ValueType type, String text) {
        if (row >= 0 && column >= sheet.startColumn() && !text.isEmpty()) {
            Set<ValueType> seen = kinds.computeIfAbsent(column, absent -> EnumSet.noneOf(ValueType.class));
            if (row == 0 && header) {
                titles.put(column, text.strip());
            } else {
                seen.add(type);
            }
        }
    }

    List<Field> fields() {
        return IntStream.rangeClosed(sheet.startColumn(), kinds.isEmpty() ? -1 : kinds.lastKey())
                .mapToObj(this::field)
                .toList();
    }

    private Field field(int column) {
        Set<ValueType> seen = kinds.getOrDefault(column, Set.of());
        ValueType type = seen.size() == 1
                ? seen.iterator().next()
                : seen.equals(Set.of(ValueType.INTEGER, ValueType.NUMBER)) ? ValueType.NUMBER : ValueType.STRING;
        String mask = type == ValueType.DATE
                ? "yyyy-MM-dd HH:mm:ss"
                : type == ValueType.INTEGER
                        ? "0"
                        : seen.stream().anyMatch(ValueType::isNumeric) ? "0.###############" : "";
        return Field.of(titles.getOrDefault(column, CellReference.convertNumToColString(column)), type)
                .withMask(mask);
    }
}
