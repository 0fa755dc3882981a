package org.samovar.excel.read;

import java.util.Date;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.CellReference;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.document.RawRows;
import org.samovar.engine.step.document.ReadField;

/** Turns one sheet's cells into rows, by the settings for its start and for empty rows. */
final class SheetRows implements Book.Cells {
    private static final Set<ValueType> NO_TEXT =
            EnumSet.of(ValueType.BOOLEAN, ValueType.DATE, ValueType.INTEGER, ValueType.NUMBER);

    private final ExcelInput.Content content;
    private final ValueType[] types;
    private final boolean strict;
    private final int firstRow;
    private final int firstColumn;
    private final RawRows rows;
    private final LongConsumer rowEnd;
    private int current = -1;
    private boolean filled;
    private boolean stopped;
    private String firstError;

    /** The consumer completes a row, given its number from 1. */
    SheetRows(ExcelInput settings, ExcelInput.Sheet sheet, RawRows rows, LongConsumer rowEnd) {
        this.rows = rows;
        this.rowEnd = rowEnd;
        content = settings.content();
        types = settings.fields().stream()
                .map(field -> field.definition().type())
                .toArray(ValueType[]::new);
        strict = settings.errors().strictTypes();
        firstRow = sheet.startRow() + (content.header() ? 1 : 0);
        firstColumn = sheet.startColumn();
    }

    /** For a date, a plain number is read by a mask such as yyyyMMdd, or else as Excel's count of days. */
    static ReadField withDigitsAsDates(ReadField read, Conversions conversions) {
        Field field = read.field();
        if (!field.type().isTemporal()) {
            return read;
        }
        Converter digits =
                conversions.printer(Field.of(field.name(), ValueType.NUMBER).withMask("0"));
        Converter ofNumbers = field.format().mask().matches("[a-zA-Z]+")
                ? (values, errors) -> read.converters().apply(ValueType.STRING).convert(digits.convert(values), errors)
                : (values, errors) -> read.converters()
                        .apply(ValueType.DATE)
                        .convert(
                                Column.of(
                                        ValueType.DATE,
                                        IntStream.range(0, values.size())
                                                .mapToObj(row -> DateUtil.getJavaDate(
                                                        ((DoubleColumn) values).get(row), conversions.timeZone()))
                                                .toArray()),
                                errors);
        return new ReadField(
                field,
                read.role(),
                from -> from == ValueType.NUMBER ? ofNumbers : read.converters().apply(from));
    }

    @Override
    public boolean startRow(int row) {
        if (row < current) {
            throw new SamovarException(
                    "The rows of a sheet are not stored in order. Open the workbook and save it again.");
        }
        while (current < row && !stopped) {
            finish();
            current++;
        }
        return !stopped;
    }

    /** Ends the current row. */
    void finish() {
        if (current >= firstRow && !stopped) {
            stopped = !filled && content.stopAtEmptyRow();
            if (filled || !content.skipEmptyRows()) {
                rowEnd.accept(current + 1L);
            }
        }
        filled = false;
    }

    @Override
    public void text(int column, byte[] data, int from, int to) {
        if (to > from && takes(column, "text", type -> !NO_TEXT.contains(type))) {
            rows.text(column - firstColumn, data, from, to);
        }
    }

    @Override
    public void number(int column, double number, Date date) {
        if (date == null
                ? takes(column, "a number", ValueType::isNumeric)
                : takes(column, "a date", ValueType::isTemporal)) {
            rows.value(
                    column - firstColumn,
                    date == null ? ValueType.NUMBER : ValueType.DATE,
                    date == null ? (Object) number : date);
        }
    }

    @Override
    public void flag(int column, boolean flag) {
        if (takes(column, "a truth value", ValueType.BOOLEAN::equals)) {
            rows.value(column - firstColumn, ValueType.BOOLEAN, flag);
        }
    }

    @Override
    public void error(int column) {
        if (firstError == null && current >= firstRow && column >= firstColumn && column - firstColumn < types.length) {
            firstError = CellReference.convertNumToColString(column) + (current + 1);
        }
    }

    /** The first cell with an error that a field was read from. */
    Optional<String> firstError() {
        return Optional.ofNullable(firstError);
    }

    private boolean takes(int column, String kind, Predicate<ValueType> fits) {
        filled = true;
        int field = column - firstColumn;
        if (current < firstRow || field < 0 || field >= types.length) {
            return false;
        }
        if (strict && types[field] != ValueType.STRING && types[field] != ValueType.NONE && !fits.test(types[field])) {
            rows.problem(field, "The cell holds " + kind + ", but the field is of type " + types[field] + ".");
        }
        return true;
    }
}
