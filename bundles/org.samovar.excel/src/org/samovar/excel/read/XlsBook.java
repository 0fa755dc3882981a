package org.samovar.excel.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TimeZone;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.EOFRecord;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RecordFactoryInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.hssf.record.crypto.Biff8EncryptionKey;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.util.RecordFormatException;
import org.samovar.core.file.Location;

/** An .xls workbook of Excel 97 or later, read record by record. */
final class XlsBook implements Book {
    private final Location file;
    private final POIFSFileSystem parts;
    private final String password;
    private final DateStyles styles;
    private final List<BoundSheetRecord> sheets = new ArrayList<>();
    private SSTRecord texts;

    XlsBook(Location file, POIFSFileSystem parts, String password, TimeZone zone) throws IOException {
        this.file = file;
        this.parts = parts;
        this.password = password;
        styles = new DateStyles(zone);
        try (InputStream in = stream()) {
            RecordFactoryInputStream records = records(in);
            for (Object record = records.nextRecord();
                    record != null && !(record instanceof EOFRecord);
                    record = records.nextRecord()) {
                switch (record) {
                    case BoundSheetRecord sheet -> sheets.add(sheet);
                    case SSTRecord table -> texts = table;
                    case FormatRecord format -> styles.addFormat(format.getIndexCode(), format.getFormatString());
                    case ExtendedFormatRecord style -> styles.addStyle(style.getFormatIndex());
                    case DateWindow1904Record window -> styles.countFrom1904(window.getWindowing() == 1);
                    default -> {}
                }
            }
        }
    }

    private InputStream stream() throws IOException {
        return parts.createDocumentInputStream(HSSFWorkbook.getWorkbookDirEntryName(parts.getRoot()));
    }

    /** POI takes the password from the thread, as it opens the stream. */
    private RecordFactoryInputStream records(InputStream in) {
        Biff8EncryptionKey.setCurrentUserPassword(password.isEmpty() ? null : password);
        try {
            return new RecordFactoryInputStream(in, false);
        } finally {
            Biff8EncryptionKey.setCurrentUserPassword(null);
        }
    }

    @Override
    public List<String> sheets() {
        return sheets.stream().map(BoundSheetRecord::getSheetname).toList();
    }

    @Override
    public void read(int sheet, Cells cells) throws IOException {
        long before = 1
                + sheets.stream()
                        .filter(other ->
                                other.getPositionOfBof() < sheets.get(sheet).getPositionOfBof())
                        .count();
        try (InputStream in = stream()) {
            RecordFactoryInputStream records = records(in);
            int depth = 0;
            int row = -1;
            int formulaColumn = 0;
            while (before >= 0) {
                Object record = Objects.requireNonNullElseGet(records.nextRecord(), () -> {
                    throw new RecordFormatException("it is cut short");
                });
                depth += record instanceof BOFRecord ? 1 : record instanceof EOFRecord ? -1 : 0;
                before -= record instanceof EOFRecord && depth == 0 ? 1 : 0;
                if (before == 0 && depth == 1 && record instanceof CellValueRecordInterface cell) {
                    if (cell.getRow() != row && !cells.startRow(cell.getRow())) {
                        return;
                    }
                    row = cell.getRow();
                    formulaColumn = cell.getColumn();
                    put(cell, cells);
                } else if (before == 0 && depth == 1 && record instanceof StringRecord result) {
                    cells.text(formulaColumn, result.getString());
                }
            }
        } catch (RecordFormatException | IndexOutOfBoundsException e) {
            throw Book.damaged(file, e);
        }
    }

    private void put(CellValueRecordInterface cell, Cells cells) {
        int column = cell.getColumn();
        switch (cell) {
            case NumberRecord number -> styles.put(column, number.getValue(), cell.getXFIndex(), cells);
            case LabelSSTRecord label ->
                cells.text(column, texts.getString(label.getSSTIndex()).getString());
            case LabelRecord label -> cells.text(column, label.getValue());
            case BoolErrRecord flag when flag.isBoolean() -> cells.flag(column, flag.getBooleanValue());
            case FormulaRecord formula
            when formula.getCachedResultType() == CellType.NUMERIC ->
                styles.put(column, formula.getValue(), cell.getXFIndex(), cells);
            case FormulaRecord formula
            when formula.getCachedResultType() == CellType.BOOLEAN ->
                cells.flag(column, formula.getCachedBooleanValue());
            case BoolErrRecord _ -> cells.error(column);
            case FormulaRecord formula when formula.getCachedResultType() == CellType.ERROR -> cells.error(column);
            default -> {}
        }
    }

    @Override
    public void close() throws IOException {
        parts.close();
    }
}
