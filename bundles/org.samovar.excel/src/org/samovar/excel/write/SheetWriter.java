package org.samovar.excel.write;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ooxml.POIXMLException;
import org.apache.poi.poifs.filesystem.NotOLE2FileException;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.formula.eval.NotImplementedException;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.ss.util.CellUtil;
import org.apache.poi.ss.util.WorkbookUtil;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.file.Location;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.common.FileParts;

/** Writes rows into one sheet of a workbook, and then the workbook to its file. It streams where nothing lies below. */
final class SheetWriter implements FileParts.Part<Batch> {
    private static final int WIDEST = 100;

    private final Location file;
    private final Options options;
    private final StepRun run;
    private final Workbook book;
    private final Sheet sheet;
    private final List<ColumnWriter> columns;
    private final int firstColumn;
    private int nextRow;

    /** How rows go into the sheet. */
    record Options(
            boolean header,
            boolean footer,
            boolean pushDown,
            boolean keepStyles,
            boolean fitColumns,
            boolean recalculate,
            boolean createFolders) {}

    SheetWriter(
            Location file,
            Sheet target,
            CellReference start,
            List<ColumnWriter.Layout> layouts,
            Options options,
            StepRun run) {
        this.file = file;
        this.options = options;
        this.run = run;
        nextRow = start.getRow();
        firstColumn = start.getCol();
        boolean streams = nextRow > target.getLastRowNum()
                && !options.recalculate
                && layouts.stream().noneMatch(ColumnWriter.Layout::isFormula);
        book = run.own(
                streams && target.getWorkbook() instanceof XSSFWorkbook whole
                        ? StreamedBook.of(whole, run.workspace())
                        : target.getWorkbook());
        sheet = book.getSheet(target.getSheetName());
        columns = layouts.stream()
                .map(layout -> new ColumnWriter(layout, book, run))
                .toList();
        if (options.header) {
            writeTitles();
        }
    }

    /** A null file gives an empty workbook. */
    static Workbook load(Location source, boolean xlsx) throws IOException {
        if (source == null) {
            return xlsx ? new XSSFWorkbook() : new HSSFWorkbook();
        }
        try (InputStream in = source.read()) {
            return xlsx ? new XSSFWorkbook(in) : new HSSFWorkbook(in);
        } catch (IllegalArgumentException | POIXMLException | NotOLE2FileException e) {
            throw new IOException(source + " is no " + (xlsx ? ".xlsx" : ".xls") + " workbook: " + e.getMessage(), e);
        }
    }

    static String sheetName(String name) {
        try {
            WorkbookUtil.validateSheetName(name);
            return name;
        } catch (IllegalArgumentException e) {
            throw new SamovarException("'" + name + "' cannot name a sheet: " + e.getMessage(), e);
        }
    }

    /** A style like the base, which may be null, with a format. */
    static CellStyle formatted(Workbook book, CellStyle base, String format) {
        if (format.isEmpty()) {
            return base;
        }
        CellStyle style = book.createCellStyle();
        Optional.ofNullable(base).ifPresent(style::cloneStyleFrom);
        style.setDataFormat(book.createDataFormat().getFormat(format));
        return style;
    }

    @Override
    public void write(Batch batch, int from, int to) {
        makeRoom(to - from);
        List<Column> values =
                columns.stream().map(column -> column.values(batch)).toList();
        for (int row = from; row < to; row++) {
            org.apache.poi.ss.usermodel.Row cells = CellUtil.getRow(nextRow++, sheet);
            for (int i = 0; i < columns.size(); i++) {
                Cell old = cells.getCell(firstColumn + i);
                columns.get(i)
                        .write(
                                old == null ? cells.createCell(firstColumn + i) : old,
                                old == null || !options.keepStyles,
                                batch,
                                values.get(i),
                                row);
            }
        }
    }

    /** In twentieths of a point. */
    void setHeightOfLastRow(int height) {
        sheet.getRow(nextRow - 1).setHeight((short) height);
    }

    private void writeTitles() {
        makeRoom(1);
        org.apache.poi.ss.usermodel.Row cells = CellUtil.getRow(nextRow++, sheet);
        for (int i = 0; i < columns.size(); i++) {
            boolean styled = cells.getCell(firstColumn + i) == null || !options.keepStyles;
            columns.get(i).writeTitle(CellUtil.getCell(cells, firstColumn + i), styled);
        }
    }

    private void makeRoom(int rows) {
        boolean pushes = options.pushDown && nextRow <= sheet.getLastRowNum();
        SpreadsheetVersion version = book.getSpreadsheetVersion();
        if ((pushes ? sheet.getLastRowNum() + 1L : nextRow) + rows > version.getMaxRows()
                || firstColumn + columns.size() > version.getMaxColumns()) {
            throw new SamovarException("A sheet of " + file + " holds at most " + version.getMaxRows() + " rows and "
                    + version.getMaxColumns() + " columns. Split the file"
                    + (version == SpreadsheetVersion.EXCEL97 ? ", or write .xlsx." : "."));
        }
        if (pushes) {
            sheet.shiftRows(nextRow, sheet.getLastRowNum(), rows);
        }
    }

    @Override
    public void complete() throws IOException {
        if (options.footer) {
            writeTitles();
        }
        for (int i = 0; options.fitColumns && i < columns.size(); i++) {
            sheet.setColumnWidth(
                    firstColumn + i, 256 * Math.min(WIDEST, columns.get(i).width()));
        }
        if (options.recalculate) {
            book.setForceFormulaRecalculation(true);
            try {
                book.getCreationHelper().createFormulaEvaluator().evaluateAll();
            } catch (NotImplementedException e) {
                run.log().warn("some formulas get their results only when " + file + " is opened: " + e.getMessage());
            }
        }
        try (OutputStream out =
                new BufferedOutputStream(run.outputFiles().open(file, false, options.createFolders), 1 << 16)) {
            book.write(out);
        }
        book.close();
    }
}
