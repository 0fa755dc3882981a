package org.samovar.tests.untidy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.samovar.cli.Kitchen;
import org.samovar.cli.Pan;
import org.samovar.tests.cli.PanRun;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;

/** Past each limit, a process with a heap of 256 MB refuses by name. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LimitsTest {
    private static final int MEGABYTE = 1 << 20;
    private static final String INFLATION = "expands to more than 256 MB and more than 800 times its size";
    private static final String SETTINGS =
            "<separator>,</separator><enclosure>\"</enclosure><loopxpath>/a</loopxpath><includeXmlDataValueField>Y</includeXmlDataValueField><fields><field><name>a</name><xpath>.</xpath><path>a</path></field></fields>";

    private Path archives;

    @TempDir
    Path folder;

    /** Each holds 300 MB of empty lines. */
    @BeforeAll
    void pack(@TempDir Path shared) throws IOException {
        archives = shared;
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archives.resolve("a.zip")))) {
            zip.putNextEntry(new ZipEntry("a.csv"));
            fill(zip, "\n", 300);
        }
        byte[] megabyte = gzipped("\n".repeat(MEGABYTE).getBytes(StandardCharsets.UTF_8));
        TarArchiveEntry entry = new TarArchiveEntry("a.csv");
        entry.setSize(300L * MEGABYTE);
        byte[] header = new byte[512];
        entry.writeEntryHeader(header);
        try (OutputStream out = Files.newOutputStream(archives.resolve("a.gz"));
                OutputStream tar = Files.newOutputStream(archives.resolve("a.tgz"))) {
            tar.write(gzipped(header));
            for (int i = 0; i < 300; i++) {
                out.write(megabyte);
                tar.write(megabyte);
            }
        }
        ByteArrayOutputStream block = new ByteArrayOutputStream();
        try (OutputStream out = new BZip2CompressorOutputStream(block)) {
            fill(out, "\n", 1);
        }
        Files.writeString(
                archives.resolve("a.bz2"),
                block.toString(StandardCharsets.ISO_8859_1).repeat(300),
                StandardCharsets.ISO_8859_1);
        byte[] zip = Files.readAllBytes(archives.resolve("a.zip"));
        int sizeInDirectory = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2") + 24;
        ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(sizeInDirectory, 1000);
        Files.write(archives.resolve("understated.zip"), zip);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            CsvInput       | "         | x  | "     | longer than the limit of 64 MB
            TextFileInput  | a         | x  | a     | longer than the limit of 64 MB
            JsonInput      | {"a":"    | x  | "}    | exceeds the maximum allowed (67108864
            getXMLData     | <a>       | x  | </a>  | Text size limit (33554432) exceeded
            XMLInputStream | <a>       | x  | </a>  | Text size limit (33554432) exceeded
            getXMLData     | <a b="    | x  | "/>   | attribute size limit (16777216) exceeded
            YamlInput      | `a: `     | x  | x     | word is longer than the limit of 2 MB
            YamlInput      | `a: `     | `x ` | x   | document is longer than the limit of 64 MB
            """)
    void refusesAHugeValue(String step, String start, String filler, String end, String message) throws Exception {
        try (OutputStream out = Files.newOutputStream(folder.resolve("in"))) {
            out.write(start.getBytes(StandardCharsets.UTF_8));
            fill(out, filler, 80);
            out.write(end.getBytes(StandardCharsets.UTF_8));
        }
        assertRefused(reader(step, folder.resolve("in").toString(), "None"), message);
    }

    static Stream<Arguments> documents() {
        String entities = IntStream.range(1, 12)
                .mapToObj(i -> "<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>")
                .collect(Collectors.joining());
        String aliases = IntStream.range(1, 40)
                .mapToObj(i -> "k" + i + ": &k" + i + " [*k" + (i - 1) + ", *k" + (i - 1) + "]\n")
                .collect(Collectors.joining());
        return Stream.of(
                Arguments.of("JsonInput", "nesting depth (1001) exceeds", "{\"a\":" + "[".repeat(100_000)),
                Arguments.of("getXMLData", "Depth limit (1000)", "<a>".repeat(100_000)),
                Arguments.of("XMLInputStream", "Depth limit (1000)", "<a>".repeat(100_000)),
                Arguments.of(
                        "getXMLData",
                        "entity expansion count limit (100000)",
                        "<!DOCTYPE a [<!ENTITY e0 'x'>" + entities + "]><a>&e11;</a>"),
                Arguments.of(
                        "getXMLData",
                        "Text size limit",
                        "<!DOCTYPE a [<!ENTITY e '" + "x".repeat(50_000) + "'>]><a>" + "&e;".repeat(50_000) + "</a>"),
                Arguments.of("YamlInput", "Nesting Depth exceeded max 200", "[".repeat(100_000)),
                Arguments.of("YamlInput", "aliases repeat more than", "k0: &k0 [x]\n" + aliases + "a: *k39\n"),
                Arguments.of("YamlInput", "hold itself", "a: &a {b: *a}\n"));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("documents")
    void refusesNestingAndExpansion(String step, String message, String document) throws Exception {
        assertRefused(
                reader(step, Files.writeString(folder.resolve("in"), document).toString(), "None"), message);
    }

    @ParameterizedTest
    @CsvSource({
        "TextFileInput, %s/a.zip, Zip",
        "TextFileInput, %s/a.gz, GZip",
        "CsvInput, zip:%s/a.zip!/a.csv, None",
        "CsvInput, gz:%s/a.gz!/a, None",
        "CsvInput, tgz:%s/a.tgz!/a.csv, None",
        "CsvInput, tar:gz:%s/a.tgz!/a!/a.csv, None",
        "CsvInput, bz2:%s/a.bz2!/a, None",
        "ExcelInput, %s/a.zip, None"
    })
    void refusesAnArchiveThatExpandsTooFar(String step, String address, String compression) throws Exception {
        assertRefused(reader(step, address.formatted(archives), compression), INFLATION);
    }

    @ParameterizedTest
    @CsvSource({"a.zip, " + INFLATION, "understated.zip, larger than its stated size"})
    void unpacksNothingOfSuchAnArchive(String name, String message) throws Exception {
        Path target = Files.createDirectory(folder.resolve("out"));
        assertRefused(
                new Kjb()
                        .entry(
                                "unzip",
                                "UNZIP",
                                Ktr.tag("zipfilename", archives.resolve(name)) + Ktr.tag("targetdirectory", target))
                        .saveIn(folder),
                message);
        assertEquals(List.of(), List.of(target.toFile().list()));
    }

    @Test
    void readsAnArchiveOfOneRepeatedLine() throws IOException {
        byte[] megabyte = gzipped(("1,2024-02-29,Oslo," + "the same remark ".repeat(6) + "\n")
                .repeat(10_000)
                .getBytes(StandardCharsets.UTF_8));
        try (OutputStream out = Files.newOutputStream(folder.resolve("in.gz"))) {
            for (int i = 0; i < 300; i++) {
                out.write(megabyte);
            }
        }
        PanRun.of("-file=" + reader("TextFileInput", folder.resolve("in.gz").toString(), "GZip"))
                .exits(0)
                .prints("I=3000000");
    }

    @Test
    void refusesJobsThatCallEachOtherUnderNewNames() throws Exception {
        String xml = new Kjb()
                .entry(
                        "copy",
                        "COPY_FILES",
                        "<destination_is_a_file>Y</destination_is_a_file><fields><field><source_filefolder>${Internal.Entry.Current.Directory}/main.kjb</source_filefolder><destination_filefolder>${Internal.Entry.Current.Directory}/d/main.kjb</destination_filefolder></field></fields><create_destination_folder>Y</create_destination_folder>")
                .entry("call", "JOB", "<filename>${Internal.Entry.Current.Directory}/d/main.kjb</filename>")
                .xml();
        assertRefused(Files.writeString(folder.resolve("main.kjb"), xml), "Jobs are nested more than 100 deep");
    }

    @Test
    void refusesAJobThatCallsItselfThroughATransformation() throws Exception {
        new Ktr()
                .step("one", "RowGenerator", "<limit>1</limit>")
                .step(
                        "call",
                        "JobExecutor",
                        Ktr.tag("filename", folder.resolve("main.kjb")) + "<group_size>1</group_size>")
                .hops("one", "call")
                .saveIn(folder);
        String output = run(new Kjb()
                .entry("call", "TRANS", Ktr.tag("filename", folder.resolve("main.ktr")))
                .saveIn(folder));
        assertTrue(output.contains("Calls are nested more than 100 deep"), output);
    }

    @Test
    void refusesDeepFormulasAndConditions() throws Exception {
        assertRefused(
                after(
                        "Formula",
                        "<formula><field_name>r</field_name><value_type>Number</value_type><formula_string>"
                                + "(".repeat(100_000) + "</formula_string></formula>"),
                "nested more than 200 deep");
        assertRefused(after("FilterRows", condition(10_000)), "tags are nested more than 500 deep");
        PanRun.of("-file=" + after("FilterRows", condition(240))).exits(0);
    }

    private static String condition(int depth) {
        return "<compare>" + "<condition><conditions>".repeat(depth)
                + "<condition><function>TRUE</function></condition>" + "</conditions></condition>".repeat(depth)
                + "</compare>";
    }

    private Path after(String step, String settings) {
        return new Ktr()
                .step("one", "RowGenerator", "<limit>1</limit>")
                .step("it", step, settings)
                .hops("one", "it")
                .saveIn(folder);
    }

    private Path reader(String step, String file, String compression) {
        return new Ktr()
                .step(
                        "in",
                        step,
                        Ktr.tag("filename", file) + "<file>" + Ktr.tag("name", file)
                                + Ktr.tag("compression", compression) + "</file>" + SETTINGS)
                .saveIn(folder);
    }

    private void assertRefused(Path file, String message) throws Exception {
        String output = run(file);
        assertTrue(output.contains(message) && !output.endsWith("exit 0"), output);
    }

    /** The output, and then the exit code. */
    private String run(Path file) throws Exception {
        Path log = folder.resolve("log");
        Class<?> tool = file.toString().endsWith(".kjb") ? Kitchen.class : Pan.class;
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseParallelGC",
                        tool.getName(),
                        "-level=Error",
                        "-file=" + file)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = builder.start();
        try {
            assertTrue(process.waitFor(1, TimeUnit.MINUTES), "The run hangs.");
            return Files.readString(log) + "exit " + process.exitValue();
        } finally {
            process.destroyForcibly();
        }
    }

    private static void fill(OutputStream out, String filler, int megabytes) throws IOException {
        byte[] megabyte = filler.repeat(MEGABYTE / filler.length()).getBytes(StandardCharsets.UTF_8);
        for (int i = 0; i < megabytes; i++) {
            out.write(megabyte);
        }
    }

    private static byte[] gzipped(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }
}
