package org.samovar.excel.write;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.streaming.SXSSFWorkbook;
import org.apache.poi.xssf.streaming.SheetDataWriter;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.samovar.engine.memory.SpillFile;
import org.samovar.engine.memory.Workspace;

/** Workbooks whose finished rows wait in spill files, since POI's own temporary files would outlive a crash. */
final class StreamedBook {
    private static final int BUFFER_BYTES = 1 << 16;

    private StreamedBook() {}

    /** POI's constructors call the overridden methods, so these can use only what they capture. */
    static Workbook of(XSSFWorkbook whole, Workspace workspace) {
        return new SXSSFWorkbook(whole) {
            @Override
            protected SheetDataWriter createSheetDataWriter() throws IOException {
                return sheetIn(workspace.spillFile());
            }

            @Override
            public void write(OutputStream out) throws IOException {
                writeAvoidingTempFiles(out);
            }
        };
    }

    private static SheetDataWriter sheetIn(SpillFile spill) throws IOException {
        return new SheetDataWriter() {
            @Override
            public File createTempFile() {
                return new File("");
            }

            @Override
            public Writer createWriter(File unused) {
                return new BufferedWriter(new OutputStreamWriter(
                        new BufferedOutputStream(spill.output(), BUFFER_BYTES), StandardCharsets.UTF_8));
            }

            @Override
            public InputStream getWorksheetXMLInputStream() {
                return new BufferedInputStream(spill.input(), BUFFER_BYTES);
            }
        };
    }
}
