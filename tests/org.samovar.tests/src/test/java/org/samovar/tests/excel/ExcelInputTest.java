package org.samovar.tests.excel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.samovar.engine.RunOptions;
import org.samovar.engine.Tuning;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;
import org.samovar.tests.kit.Tunings;

/** Reads workbooks that Apache POI wrote, in both formats. */
class ExcelInputTest {
    @TempDir
    Path folder;

    private Path save(String format, Consumer<Sheet> filling) throws IOException {
        Path file = folder.resolve("in." + format);
        try (Workbook book = format.equals("xls") ? new HSSFWorkbook() : new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(file)) {
            book.createSheet("Notes").createRow(0).createCell(0).setCellValue("not this");
            filling.accept(book.createSheet("Data"));
            book.getCreationHelper().createFormulaEvaluator().evaluateAll();
            book.write(out);
        }
        return file;
    }

    /** Each field is its type, or its type and its mask with a space between. */
    private Trial read(Path file, String sheet, RunOptions options, String... fields) {
        String declared = IntStream.range(0, fields.length)
                .mapToObj(i -> "<field><name>f" + i + "</name><type>" + fields[i].replace(" ", "</type><format>")
                        + (fields[i].contains(" ") ? "</format>" : "</type>") + "</field>")
                .collect(Collectors.joining());
        return Trial.run(
                new Ktr()
                        .step(
                                "in",
                                "ExcelInput",
                                "<file>" + Ktr.tag("name", file) + "</file><sheets><sheet>" + Ktr.tag("name", sheet)
                                        + "</sheet></sheets><fields>" + declared + "</fields>"),
                folder,
                options);
    }

    private static Date day(int year, int month, int day) {
        return Date.from(LocalDate.of(year, month, day)
                .atStartOfDay(ZoneId.systemDefault())
                .toInstant());
    }

    @ParameterizedTest
    @ValueSource(strings = {"xls", "xlsx"})
    void readsEachKindOfCell(String format) throws IOException {
        Path file = save(format, sheet -> {
            CellStyle date = sheet.getWorkbook().createCellStyle();
            date.setDataFormat((short) 14);
            Row row = sheet.createRow(2);
            row.createCell(0).setCellValue("Crème \u0416");
            row.createCell(1).setCellValue(20240229);
            row.createCell(2).setCellValue(LocalDate.of(2023, 12, 31));
            row.getCell(2).setCellStyle(date);
            row.createCell(4).setCellValue(true);
            row.createCell(5).setCellFormula("B3/2");
            row.createCell(6).setCellFormula("UPPER(\"a\")");
        });
        assertEquals(
                List.of(Arrays.asList(
                        "Crème \u0416", day(2024, 2, 29), day(2023, 12, 31), null, true, 10120114.5, "A")),
                read(
                                file,
                                "data",
                                new RunOptions(),
                                "String",
                                "Date yyyyMMdd",
                                "Date",
                                "Integer",
                                "Boolean",
                                "Number",
                                "String")
                        .succeeded()
                        .rows("in"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xls", "xlsx"})
    void namesTheSheetsThatItFinds(String format) throws IOException {
        String log = read(save(format, _ -> {}), "Orders", new RunOptions(), "String")
                .log();
        assertTrue(log.contains("None of the sheets [Orders] is found. There are [Notes, Data]."), log);
    }

    @Test
    void namesABadCell() throws IOException {
        String log = read(
                        save("xlsx", sheet -> sheet.createRow(4).createCell(0).setCellValue("many")),
                        "Data",
                        new RunOptions(),
                        "Integer")
                .log();
        assertTrue(log.contains("in.xlsx, sheet 'Data', row 5, field 'f0'"), log);
    }

    @Test
    void spillsSharedTexts() throws IOException {
        List<List<String>> texts = IntStream.range(0, 600)
                .mapToObj(i -> List.of((i + "é").repeat(200)))
                .toList();
        Path file = save(
                "xlsx",
                sheet -> IntStream.range(0, texts.size())
                        .forEach(i -> sheet.createRow(i)
                                .createCell(0)
                                .setCellValue(texts.get(i).get(0))));
        for (Tuning tuning : Tunings.all(Files.createDirectory(folder.resolve("spill")))) {
            assertEquals(
                    texts,
                    read(file, "Data", new RunOptions().tuning(tuning), "String")
                            .succeeded()
                            .rows("in"));
        }
    }
}
