package org.samovar.excel.write;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.apache.poi.common.usermodel.HyperlinkType;
import org.apache.poi.ss.formula.FormulaParseException;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Comment;
import org.apache.poi.ss.usermodel.Drawing;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.Hyperlink;
import org.apache.poi.ss.usermodel.IndexedColors;
import org.apache.poi.ss.usermodel.Workbook;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.DoubleColumn;
import org.samovar.core.column.LongColumn;
import org.samovar.core.column.RowException;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.StepRun;

/** Writes one field's values into the cells of a column. Text stays text unless the field is declared a formula. */
final class ColumnWriter {
    /** A spreadsheet shows no more digits than this has. */
    private static final long LARGEST_EXACT = 999_999_999_999_999L;

    private final Layout layout;
    private final Workbook book;
    private final StepRun run;
    private final Field field;
    private final Converter converter;
    private CellStyle linkStyle;
    private int widest;

    /**
     * What the column holds.
     *
     * @param style null for the default; so is the title's
     * @param link the position of the field with a link, or -1; so are the comment and its author
     */
    record Layout(
            int index,
            String title,
            CellStyle style,
            CellStyle titleStyle,
            boolean isFormula,
            boolean flagsAsText,
            int link,
            int comment,
            int author) {}

    ColumnWriter(Layout layout, Workbook book, StepRun run) {
        this.layout = layout;
        this.book = book;
        this.run = run;
        field = run.input().field(layout.index);
        ValueType type = field.type();
        boolean typed = !layout.isFormula
                && (type.isNumeric() || type.isTemporal() || type == ValueType.BOOLEAN && !layout.flagsAsText);
        converter = run.conversions()
                .converter(
                        field,
                        !typed
                                ? ValueType.STRING
                                : type.isTemporal()
                                        ? ValueType.DATE
                                        : type == ValueType.BIG_NUMBER ? ValueType.NUMBER : type);
        widest = layout.title.length();
    }

    /** In characters. */
    int width() {
        return widest + 2;
    }

    Column values(Batch batch) {
        return converter.convert(batch.column(layout.index));
    }

    void writeTitle(Cell cell, boolean styled) {
        cell.setCellValue(layout.title);
        if (styled && layout.titleStyle != null) {
            cell.setCellStyle(layout.titleStyle);
        }
    }

    void write(Cell cell, boolean styled, Batch batch, Column values, int row) {
        if (styled && layout.style != null) {
            cell.setCellStyle(layout.style);
        }
        try {
            if (!values.isNull(row)) {
                setValue(cell, values, row);
            }
            addLink(cell, styled, textOf(batch, layout.link, row));
            addComment(cell, textOf(batch, layout.comment, row), textOf(batch, layout.author, row));
        } catch (IllegalArgumentException | FormulaParseException e) {
            throw new RowException(row, field.name(), e.getMessage());
        }
    }

    private void setValue(Cell cell, Column values, int row) {
        widest = Math.max(
                widest,
                values instanceof BytesColumn text
                        ? text.length(row)
                        : field.type().isTemporal() ? 18 : 12);
        if (values instanceof BytesColumn text && layout.isFormula) {
            cell.setCellFormula(text.string(row).replaceFirst("^=", ""));
        } else if (values instanceof BytesColumn text) {
            cell.setCellValue(text.string(row));
        } else if (values instanceof DoubleColumn numbers) {
            cell.setCellValue(numbers.get(row));
        } else {
            setLong(cell, ((LongColumn) values).get(row));
        }
    }

    /** What a number cell could not hold becomes text. */
    private void setLong(Cell cell, long value) {
        if (field.type() == ValueType.BOOLEAN) {
            cell.setCellValue(value != 0);
        } else if (field.type().isTemporal()) {
            LocalDateTime time = LocalDateTime.ofEpochSecond(0, 0, ZoneOffset.UTC)
                    .plus(value + run.conversions().timeZone().getOffset(value), ChronoUnit.MILLIS);
            if (time.getYear() < 1900) {
                cell.setCellValue(time.toString().replace("T00:00", "").replace('T', ' '));
            } else {
                cell.setCellValue(time);
            }
        } else if (value > LARGEST_EXACT || value < -LARGEST_EXACT) {
            cell.setCellValue(Long.toString(value));
        } else {
            cell.setCellValue(value);
        }
    }

    private String textOf(Batch batch, int index, int row) {
        return index < 0
                ? ""
                : new org.samovar.engine.Row(run.input(), batch.slice(row, row + 1), 0).text(index, run.conversions());
    }

    private void addLink(Cell cell, boolean styled, String address) {
        if (address.isEmpty()) {
            return;
        }
        HyperlinkType kind = address.matches("(https?|ftp):.*")
                ? HyperlinkType.URL
                : address.startsWith("mailto:")
                        ? HyperlinkType.EMAIL
                        : address.startsWith("'") ? HyperlinkType.DOCUMENT : HyperlinkType.FILE;
        Hyperlink link = book.getCreationHelper().createHyperlink(kind);
        link.setAddress(address);
        cell.setHyperlink(link);
        if (styled && linkStyle == null) {
            linkStyle = book.createCellStyle();
            linkStyle.cloneStyleFrom(cell.getCellStyle());
            Font font = book.createFont();
            font.setFontName(book.getFontAt(linkStyle.getFontIndex()).getFontName());
            font.setFontHeight(book.getFontAt(linkStyle.getFontIndex()).getFontHeight());
            font.setUnderline(Font.U_SINGLE);
            font.setColor(IndexedColors.BLUE.getIndex());
            linkStyle.setFont(font);
        }
        if (styled) {
            cell.setCellStyle(linkStyle);
        }
    }

    private void addComment(Cell cell, String text, String author) {
        if (!text.isEmpty()) {
            cell.removeCellComment();
            Drawing<?> drawing = cell.getSheet().createDrawingPatriarch();
            Comment comment = drawing.createCellComment(drawing.createAnchor(
                    0,
                    0,
                    0,
                    0,
                    cell.getColumnIndex(),
                    cell.getRowIndex(),
                    cell.getColumnIndex() + 3,
                    cell.getRowIndex() + 3));
            comment.setString(book.getCreationHelper().createRichTextString(text));
            comment.setAuthor(author);
            cell.setCellComment(comment);
        }
    }
}
