package org.samovar.excel.read;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.apache.poi.ss.SpreadsheetVersion;
import org.samovar.core.value.ValueType;

/** The first rows of a sheet as text, from its start row and column. */
final class SheetTop implements Book.Cells {
    private static final int MOST_COLUMNS = SpreadsheetVersion.EXCEL2007.getMaxColumns();

    private final ExcelInput.Sheet sheet;
    private final int wanted;
    private final List<List<String>> rows = new ArrayList<>();
    private final List<List<ValueType>> types = new ArrayList<>();
    private int row = -1;

    private SheetTop(ExcelInput.Sheet sheet, int wanted) {
        this.sheet = sheet;
        this.wanted = wanted;
    }

    static SheetTop read(Book book, ExcelInput.Sheet sheet, int rows) throws IOException {
        SheetTop top = new SheetTop(sheet, rows);
        book.read(book.sheets().indexOf(sheet.name()), top);
        return top;
    }

    /** Each ends with its last filled cell. */
    List<List<String>> rows() {
        return rows;
    }

    ValueType type(int atRow, int column) {
        return types.get(atRow).get(column);
    }

    @Override
    public boolean startRow(int number) {
        row = number - sheet.startRow();
        while (row < wanted && rows.size() <= row) {
            rows.add(new ArrayList<>());
            types.add(new ArrayList<>());
        }
        return row < wanted;
    }

    @Override
    public void text(int column, byte[] data, int from, int to) {
        note(column, ValueType.STRING, new String(data, from, to - from, StandardCharsets.UTF_8));
    }

    @Override
    public void number(int column, double number, Date date) {
        boolean whole = number == (long) number;
        note(
                column,
                date != null ? ValueType.DATE : whole ? ValueType.INTEGER : ValueType.NUMBER,
                whole ? Long.toString((long) number) : Double.toString(number));
    }

    @Override
    public void flag(int column, boolean flag) {
        note(column, ValueType.BOOLEAN, String.valueOf(flag));
    }

    private void note(int column, ValueType type, String text) {
        int at = column - sheet.startColumn();
        if (row < 0 || at < 0 || at >= MOST_COLUMNS || text.isEmpty()) {
            return;
        }
        while (rows.get(row).size() <= at) {
            rows.get(row).add("");
            types.get(row).add(ValueType.NONE);
        }
        rows.get(row).set(at, text);
        types.get(row).set(at, type);
    }
}
