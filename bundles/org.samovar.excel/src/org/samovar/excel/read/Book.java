package org.samovar.excel.read;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Date;
import java.util.List;
import java.util.TimeZone;
import org.apache.poi.poifs.crypt.Decryptor;
import org.apache.poi.poifs.filesystem.DocumentFactoryHelper;
import org.apache.poi.poifs.filesystem.FileMagic;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.util.RecordFormatException;
import org.samovar.core.file.Location;
import org.samovar.core.file.ZipEntries;
import org.samovar.engine.memory.Workspace;

/** A workbook that is read as a stream of cells. Its content tells its format, whatever its name. */
interface Book extends Closeable {
    /** Takes a sheet's cells, row by row. Rows and columns count from 0. */
    interface Cells {
        /** Returns whether more rows are wanted. Rows without cells may be left out. */
        boolean startRow(int row);

        /** UTF-8. */
        void text(int column, byte[] data, int from, int to);

        /** The date is null unless the cell is formatted as one. */
        void number(int column, double number, Date date);

        void flag(int column, boolean flag);

        /** A cell such as #N/A. As in Kettle, it counts as empty. */
        default void error(int column) {}

        default void text(int column, String text) {
            byte[] data = text.getBytes(StandardCharsets.UTF_8);
            text(column, data, 0, data.length);
        }
    }

    /** The workspace, which may be null, takes the texts that do not fit in memory. */
    static Book open(Location file, String password, TimeZone zone, Workspace workspace) throws IOException {
        try (InputStream in = FileMagic.prepareToCheckMagic(file.read())) {
            FileMagic magic = file.size() == 0 ? FileMagic.UNKNOWN : FileMagic.valueOf(in);
            if (magic == FileMagic.OOXML) {
                return XlsxBook.open(file, ZipEntries.open(file), zone, workspace);
            }
            if (magic != FileMagic.OLE2) {
                throw new IOException(
                        file
                                + " is no .xls or .xlsx workbook. If it holds text or a web page, read it as that, or save it as a workbook.");
            }
            POIFSFileSystem parts = new POIFSFileSystem(in);
            if (!parts.getRoot().hasEntryCaseInsensitive(Decryptor.DEFAULT_POIFS_ENTRY)) {
                return new XlsBook(file, parts, password, zone);
            }
            try (InputStream plain =
                    DocumentFactoryHelper.getDecryptedStream(parts, password.isEmpty() ? null : password)) {
                return XlsxBook.open(file, ZipEntries.openCopy(plain, file), zone, workspace);
            }
        } catch (IllegalArgumentException
                | IllegalStateException
                | IndexOutOfBoundsException
                | RecordFormatException e) {
            throw damaged(file, e);
        }
    }

    static IOException damaged(Location file, RuntimeException cause) {
        return new IOException("Cannot read the workbook " + file + ": " + cause.getMessage(), cause);
    }

    List<String> sheets();

    void read(int sheet, Cells cells) throws IOException;
}
