package org.samovar.tests.excel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.RunOptions;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

/** Apache POI reads back what both output steps write. */
class ExcelOutputTest {
    private static final String WRITER = "TypeExitExcelWriterStep";
    private static final Schema FIELDS =
            Schema.of(Field.of("t", ValueType.STRING), Field.of("n", ValueType.INTEGER), Field.of("d", ValueType.DATE));

    @TempDir
    Path folder;

    private void write(String type, String format, String fileSettings, String settings, Object... row) {
        Trial.run(
                        new Ktr()
                                .rows("in", FIELDS, List.of(Arrays.asList(row)))
                                .step(
                                        "out",
                                        type,
                                        "<file><name>${DIR}/out</name><extention>" + format
                                                + "</extention><sheetname>S</sheetname>" + fileSettings + "</file>"
                                                + settings)
                                .hops("in", "out"),
                        folder,
                        new RunOptions())
                .succeeded();
    }

    private List<String> cells(String format) throws IOException {
        List<String> cells = new ArrayList<>();
        try (Workbook book =
                WorkbookFactory.create(folder.resolve("out." + format).toFile(), null, true)) {
            book.getSheet("S")
                    .forEach(row -> row.forEach(cell -> {
                        if (cell.getCellType() != CellType.BLANK) {
                            boolean isDate =
                                    cell.getCellType() == CellType.NUMERIC && DateUtil.isCellDateFormatted(cell);
                            cells.add(cell.getAddress() + " "
                                    + (isDate ? cell.getLocalDateTimeCellValue() : cell.getCellType() + " " + cell));
                        }
                    }));
        }
        return cells;
    }

    @ParameterizedTest
    @CsvSource({"ExcelOutput,xls", "ExcelOutput,xlsx", WRITER + ",xls", WRITER + ",xlsx"})
    void writesTypesAndNoHeaderUnlessAsked(String type, String format) throws IOException {
        write(
                type,
                format,
                "",
                "<header>N</header>",
                "=1+1",
                7L,
                Date.from(LocalDateTime.of(2024, 2, 29, 13, 5)
                        .atZone(ZoneId.systemDefault())
                        .toInstant()));
        assertEquals(List.of("A1 STRING =1+1", "B1 NUMERIC 7.0", "C1 2024-02-29T13:05"), cells(format));
    }

    @Test
    void keepsTheDigitsOfALongInteger() throws IOException {
        write(WRITER, "xlsx", "", "", null, 9007199254740993L, null);
        assertEquals(List.of("B1 STRING 9007199254740993"), cells("xlsx"));
    }

    @Test
    void writesADeclaredFormula() throws IOException {
        write(
                WRITER,
                "xlsx",
                "",
                "<fields><field><name>t</name><formula>Y</formula></field></fields>",
                "=1+1",
                null,
                null);
        assertEquals(List.of("A1 FORMULA 1+1"), cells("xlsx"));
    }

    @Test
    void appendsBelowTheLastRowWithOneHeader() throws IOException {
        for (String text : List.of("a", "b")) {
            write(
                    WRITER,
                    "xlsx",
                    "<if_file_exists>reuse</if_file_exists><if_sheet_exists>reuse</if_sheet_exists>",
                    "<header>Y</header><appendLines>Y</appendLines><appendOmitHeader>Y</appendOmitHeader><fields><field><name>t</name></field></fields>",
                    text,
                    null,
                    null);
        }
        assertEquals(List.of("A1 STRING t", "A2 STRING a", "A3 STRING b"), cells("xlsx"));
    }

    @Test
    void fillsATemplate() throws IOException {
        try (Workbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(folder.resolve("form.xlsx"))) {
            book.createSheet("S").createRow(3).createCell(1).setCellFormula("SUM(B2:B3)");
            book.write(out);
        }
        write(
                WRITER,
                "xlsx",
                "<if_sheet_exists>reuse</if_sheet_exists>",
                "<startingCell>A2</startingCell><template><enabled>Y</enabled><filename>${DIR}/form.xlsx</filename></template>",
                "a",
                5L,
                null);
        assertEquals(List.of("A2 STRING a", "B2 NUMERIC 5.0", "B4 FORMULA SUM(B2:B3)"), cells("xlsx"));
    }

    @Test
    void theOlderStepWritesOverATemplateOrBelowIt() throws IOException {
        try (Workbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(folder.resolve("form.xlsx"))) {
            book.createSheet("S").createRow(0).createCell(0).setCellValue("title");
            book.write(out);
        }
        String template =
                "<template><enabled>Y</enabled><append>%s</append><filename>${DIR}/form.xlsx</filename></template>";
        write("ExcelOutput", "xlsx", "", template.formatted("Y"), "a", null, null);
        assertEquals(List.of("A1 STRING title", "A2 STRING a"), cells("xlsx"));
        write("ExcelOutput", "xlsx", "", template.formatted("N"), "a", null, null);
        assertEquals(List.of("A1 STRING a"), cells("xlsx"));
    }
}
