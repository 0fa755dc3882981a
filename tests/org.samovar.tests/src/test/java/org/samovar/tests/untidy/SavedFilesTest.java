package org.samovar.tests.untidy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.samovar.core.value.Field;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.RunOptions;
import org.samovar.model.Transformation;
import org.samovar.tests.cli.PanRun;
import org.samovar.tests.kit.Fuzz;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Region;
import org.samovar.tests.kit.Trial;

/** A file saved in any usual way gives the clean file's rows, or a message that names the cause. */
class SavedFilesTest {
    private static final Saving CLEAN = Saving.CLEAN;
    private static final String DATES = CLEAN.dateMask();
    private static final List<List<String>> TITLES = List.of(
            List.of("Orders of March", "", "", ""), List.of(), List.of("Made by", "Zoë"), List.of("", "", "", ""));
    private static final List<Way> OF_TEXT = List.of(
            new Way("clean", CLEAN, ""),
            new Way("UTF-8 with a mark", CLEAN.encoded("UTF-8", true), ""),
            new Way("UTF-16LE with a mark", CLEAN.encoded("UTF-16LE", true), ""),
            new Way("UTF-16BE with a mark", CLEAN.encoded("UTF-16BE", true), ""),
            new Way("CRLF", CLEAN.lines("\r\n", null), ""),
            new Way("CR", CLEAN.lines("\r", null), ""),
            new Way("empty lines", CLEAN.lines("\r\n", ""), ""),
            new Way("lines of spaces", CLEAN.lines("\n", "  "), ""));
    private static final Way WINDOWS = new Way("windows-1252", CLEAN.encoded("windows-1252", false), "UTF-8");
    private static final List<Way> OF_VALUES = List.of(
            new Way("thousands", CLEAN.values(",", ".", ",", DATES), ""),
            new Way("decimal commas", CLEAN.values(",", ",", "", DATES), "decimal symbol '.'"),
            new Way("decimal commas and thousands", CLEAN.values(",", ",", ".", DATES), "decimal symbol '.'"),
            new Way("dates without zeros", CLEAN.values(",", ".", "", "d/M/yyyy"), ""),
            new Way("short years", CLEAN.values(",", ".", "", "dd/MM/yy"), "whose year has four digits"),
            new Way("year first", CLEAN.values(",", ".", "", "yyyy/MM/dd"), "mask 'dd/MM/yyyy'"),
            new Way("dates with dots", CLEAN.values(",", ".", "", "dd.MM.yyyy"), "mask 'dd/MM/yyyy'"),
            new Way("months by name", CLEAN.values(",", ".", "", "d MMM yyyy"), "mask 'dd/MM/yyyy'"));
    private static final List<Way> OF_TABLES = List.of(
            new Way("title lines", CLEAN.table(TITLES, 0, 1, 2, 3), ""),
            new Way("empty lines above", CLEAN.table(List.of(List.of(), List.of()), 0, 1, 2, 3), ""),
            new Way(
                    "columns swapped",
                    CLEAN.table(List.of(), 2, 1, 0, 3),
                    "is headed 'amount', but would be read into the field 'id'"),
            new Way("columns swapped below titles", CLEAN.table(TITLES, 2, 1, 0, 3), "is headed 'amount'"),
            new Way(
                    "a column left out",
                    CLEAN.table(List.of(), 0, 2, 3),
                    "is headed 'amount', but would be read into the field 'name'"));
    private static final List<Way> OF_SEPARATORS = List.of(
            new Way("semicolons and decimal commas", CLEAN.values(";", ",", "", DATES), "seems to use ';'"),
            new Way(
                    "semicolons below titles",
                    CLEAN.table(TITLES, 0, 1, 2, 3).values(";", ",", "", DATES),
                    "seems to use ';'"),
            new Way("tabs", CLEAN.values("\t", ".", ",", DATES), "seems to use '\\t'"),
            new Way("bars", CLEAN.values("|", ".", "", DATES), "seems to use '|'"));
    private static final List<String> TABLES = List.of("CsvInput", "TextFileInput", "xls", "xlsx");
    private static final String FILE =
            "<filename>${DIR}/in</filename><file><name>${DIR}/in</name></file><encoding>UTF-8</encoding><header>Y</header><enclosure>\"</enclosure><line_feed>Y</line_feed><loopxpath>/rows/row</loopxpath>";

    @TempDir
    Path folder;

    private Region before;
    private Orders orders;

    /** The cause is blank where the rows are expected. */
    record Way(String name, Saving saving, String cause) {
        @Override
        public String toString() {
            return name;
        }
    }

    @BeforeEach
    void enterRegion() {
        before = Region.fixed().enter();
        orders = new Orders(Long.getLong("seed", 1));
    }

    @AfterEach
    void leaveRegion() {
        before.enter();
    }

    private static Stream<Arguments> each(List<String> formats, List<List<Way>> ways) {
        return formats.stream()
                .flatMap(format -> ways.stream().flatMap(List::stream).map(way -> Arguments.of(format, way)));
    }

    static Stream<Arguments> tables() {
        return Stream.concat(
                each(TABLES.subList(0, 2), List.of(OF_TEXT, List.of(WINDOWS), OF_VALUES, OF_TABLES, OF_SEPARATORS)),
                each(TABLES.subList(2, 4), List.of(OF_TEXT.subList(0, 1), OF_VALUES, OF_TABLES)));
    }

    static Stream<Arguments> documents() {
        return Stream.concat(
                each(List.of("getXMLData", "JsonInput", "YamlInput"), List.of(OF_TEXT, List.of(WINDOWS), OF_VALUES)),
                each(List.of("FixedInput"), List.of(OF_TEXT, List.of(WINDOWS), OF_VALUES, OF_TABLES.subList(0, 2))));
    }

    static Stream<Arguments> settings() {
        return each(List.of("property", "ini", "ktr", "kjb"), List.of(OF_TEXT, List.of(WINDOWS)));
    }

    @ParameterizedTest
    @MethodSource({"tables", "documents"})
    void givesTheRowsOrTheCause(String format, Way way) throws IOException {
        save(format, way.saving);
        Trial trial =
                Trial.run(reader(format, ",", Orders.fields(name -> place(format, name))), folder, new RunOptions());
        assertRowsOrCause(orders.rows(), trial, way.cause);
    }

    /** The fields that it proposes must read the file. */
    @ParameterizedTest
    @MethodSource("tables")
    void getFieldsRecognises(String format, Way way) throws IOException {
        Saving saving = way.saving;
        save(format, saving);
        if (way == WINDOWS || !saving.separator().equals(",")) {
            String message = assertThrows(IOException.class, () -> findFields(format, ","))
                    .getMessage();
            assertTrue(message.contains(way.cause.replace("use ", "use the separator ")), message);
        }
        if (way != WINDOWS) {
            List<Field> fields = findFields(format, saving.separator());
            assertEquals(
                    saving.columns().stream().map(Orders.NAMES::get).toList(),
                    fields.stream().map(Field::name).toList());
            Trial trial = Trial.run(
                    reader(format, saving.separator(), Orders.fields(fields, _ -> "")), folder, new RunOptions());
            assertRowsOrCause(
                    orders.rows().stream()
                            .map(row -> saving.columns().stream().map(row::get).toList())
                            .toList(),
                    trial,
                    "");
        }
    }

    @ParameterizedTest
    @MethodSource("settings")
    void readsPropertiesAndKettlesOwnFiles(String format, Way way) throws IOException {
        Ktr ktr = new Ktr()
                .step(
                        "in",
                        "PropertyInput",
                        FILE + Ktr.tag("file_type", format)
                                + "<fields><field><name>k</name><column>key</column></field><field><name>v</name><column>value</column></field></fields>");
        if (!format.startsWith("k")) {
            Files.write(folder.resolve("in"), way.saving.bytes("name = Zoë\n"));
            // A properties file that is not UTF-8 is Latin-1.
            assertRowsOrCause(
                    List.of(List.of("name", "Zoë")),
                    Trial.run(ktr, folder, new RunOptions()),
                    format.equals("ini") ? way.cause : "");
            return;
        }
        String say = "<loglevel>Basic</loglevel><logmessage>Zoë\nis here</logmessage>";
        String xml = format.equals("kjb")
                ? new Kjb().entry("say", "WRITE_TO_LOG", say).xml()
                : new Ktr()
                        .step("one", "RowGenerator", "<limit>1</limit>")
                        .step("say", "WriteToLog", say)
                        .hops("one", "say")
                        .xml();
        PanRun check =
                PanRun.of("-check", "-file=" + Files.write(folder.resolve("main." + format), way.saving.bytes(xml)));
        if (way == WINDOWS) {
            assertTrue((check.out() + check.err()).contains("these bytes are not UTF-8"), check::toString);
        } else {
            String log = Trial.run(folder.resolve("main." + format), new RunOptions())
                    .succeeded()
                    .log();
            assertTrue(log.contains("Zoë\n") && log.contains("is here"), log);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"xls", "xlsx"})
    void warnsOfCellsWithErrors(String format) throws IOException {
        saveBook(
                format,
                CLEAN.cells(orders),
                sheet -> sheet.getRow(2).getCell(2).setCellErrorValue(FormulaError.DIV0.getCode()));
        Trial trial = Trial.run(reader(format, ",", Orders.fields(_ -> "")), folder, new RunOptions())
                .succeeded();
        assertNull(trial.rows("in").get(1).get(2));
        assertTrue(trial.log().contains("are read as null. The first is C3."), trial::log);
    }

    private static void assertRowsOrCause(List<?> rows, Trial trial, String cause) {
        if (cause.isEmpty()) {
            assertEquals(rows, trial.succeeded().rows("in"));
        } else {
            assertFalse(Fuzz.succeeded(trial), trial::log);
            assertTrue(trial.result().errors().get(0).contains(cause), trial::log);
        }
    }

    private List<Field> findFields(String format, String separator) throws IOException {
        try (Engine engine = new Engine(Trial.STEPS, getClass().getClassLoader())) {
            FlowFile file = engine.load(reader(format, separator, "").saveIn(folder));
            return engine.findFields(
                    file,
                    ((Transformation) file.model()).getSteps().get(0),
                    new RunOptions().variables(Map.of("DIR", folder.toString())));
        }
    }

    private static Ktr reader(String format, String separator, String fields) {
        return new Ktr()
                .step(
                        "in",
                        format.startsWith("xls") ? "ExcelInput" : format,
                        FILE + Ktr.tag("separator", separator) + fields);
    }

    private static String place(String format, String name) {
        return switch (format) {
            case "getXMLData" -> Ktr.tag("xpath", name);
            case "JsonInput" -> Ktr.tag("path", "$[*]." + name);
            case "YamlInput" -> Ktr.tag("path", name);
            case "FixedInput" -> "<width>32</width><trim_type>both</trim_type>";
            default -> "";
        };
    }

    private void save(String format, Saving saving) throws IOException {
        List<List<String>> cells = saving.cells(orders);
        if (format.startsWith("xls")) {
            saveBook(format, cells, _ -> {});
            return;
        }
        String text = switch (format) {
            case "getXMLData" ->
                records(
                        cells,
                        " <row><id>%s</id><name>%s</name><amount>%s</amount><day>%s</day></row>\n",
                        "<rows>\n",
                        "</rows>\n");
            case "JsonInput" ->
                records(cells, " {\"id\": %s, \"name\": \"%s\", \"amount\": \"%s\", \"day\": \"%s\"},\n", "[\n", "]\n")
                        .replace(",\n]", "\n]");
            case "YamlInput" -> records(cells, "- id: %s\n  name: %s\n  amount: '%s'\n  day: '%s'\n", "", "");
            case "FixedInput" -> lines(cells, "", cell -> padded(cell, saving.charset()));
            default ->
                lines(cells, saving.separator(), cell -> cell.contains(saving.separator()) ? '"' + cell + '"' : cell);
        };
        Files.write(folder.resolve("in"), saving.bytes(text));
    }

    /** The step counts the bytes of its own encoding. */
    private static String padded(String cell, Charset charset) {
        return cell
                + " "
                        .repeat(32
                                - cell.getBytes(charset.name().startsWith("UTF") ? StandardCharsets.UTF_8 : charset)
                                        .length);
    }

    private static String records(List<List<String>> cells, String form, String start, String end) {
        return cells.stream()
                .skip(1)
                .map(row -> form.formatted(row.toArray()))
                .collect(Collectors.joining("", start, end));
    }

    private static String lines(List<List<String>> cells, String separator, UnaryOperator<String> form) {
        return cells.stream()
                .map(row -> row.stream().map(form).collect(Collectors.joining(separator, "", "\n")))
                .collect(Collectors.joining());
    }

    private void saveBook(String format, List<List<String>> cells, Consumer<Sheet> change) throws IOException {
        try (Workbook book = format.equals("xls") ? new HSSFWorkbook() : new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(folder.resolve("in"))) {
            Sheet sheet = book.createSheet();
            for (int line = 0; line < cells.size(); line++) {
                Row row = sheet.createRow(line);
                for (int column = 0; column < cells.get(line).size(); column++) {
                    row.createCell(column).setCellValue(cells.get(line).get(column));
                }
            }
            change.accept(sheet);
            book.write(out);
        }
    }
}
