package org.samovar.tests.review;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.cli.datatest.DataTest;
import org.samovar.cli.datatest.Place;
import org.samovar.cli.datatest.Table;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Ordering;
import org.samovar.core.value.Schema;
import org.samovar.core.value.Trim;
import org.samovar.core.value.ValueType;
import org.samovar.tests.cli.PanRun;
import org.samovar.tests.kit.Ktr;

/** The format of a data test, and how its rows are compared. */
class DataTestFileTest {
    private static final Map<ValueType, List<?>> VALUES = Map.of(
            ValueType.STRING,
                    List.of(
                            "",
                            " ",
                            "null",
                            "*",
                            "a|b",
                            "\"q\"",
                            "a\"b",
                            "C:\\new",
                            "|\\u0041\\",
                            "#",
                            "a\r\n\tb",
                            "\u00a0\u200b\0\u007f\u2028",
                            "é\ud83d\ude00"),
            ValueType.INTEGER, List.of(Long.MIN_VALUE, Long.MAX_VALUE),
            ValueType.NUMBER,
                    List.of(
                            0.1 + 0.2,
                            -0.0,
                            Double.NaN,
                            Double.NEGATIVE_INFINITY,
                            Double.MIN_VALUE,
                            12_345_678.9,
                            1e300),
            ValueType.BIG_NUMBER,
                    List.of(
                            new BigDecimal("1.500"),
                            new BigDecimal("1E+40"),
                            new BigDecimal("-0.1234567890123456789012345")),
            ValueType.BOOLEAN, List.of(true, false),
            ValueType.DATE,
                    List.of(
                            new Date(-70_000_000_000_001L),
                            new Date(1_729_989_000_000L),
                            new Date(1_729_992_600_000L),
                            new Date(400_000_000_000_000L)),
            ValueType.TIMESTAMP, List.of(Instant.ofEpochSecond(-1, 1)),
            ValueType.BINARY, List.of(new byte[0], new byte[] {0, -1}),
            ValueType.INTERNET_ADDRESS,
                    List.of(InetAddress.ofLiteral("192.0.2.1"), InetAddress.ofLiteral("2001:db8::1")));

    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void start() {
        project = new Project(folder);
        new Ktr()
                .step("in", "TableInput", "")
                .step("out", "Dummy", "")
                .hops("in", "out")
                .saveIn(folder);
    }

    @Test
    void everyValueAndFormatSurvivesTheFileAndARun() throws IOException {
        Format format = new Format(
                "# \"x\"=",
                new Format.Symbols(",", " ", "€"),
                new Format.Dates(true, "de_DE", "UTC"),
                Trim.BOTH,
                "UTF-8",
                true,
                true);
        for (Map.Entry<ValueType, List<?>> values : VALUES.entrySet()) {
            Schema schema = Schema.of(Field.of(" a|b: ", values.getKey())
                    .withSize(9, 2)
                    .withFormat(format)
                    .withOrdering(new Ordering(true, true, 1)));
            List<List<Object>> rows = Stream.concat(values.getValue().stream(), Stream.of((Object) null))
                    .map(value -> Arrays.<Object>asList(value))
                    .toList();
            String text = new DataTest(
                            "main.ktr",
                            ZoneId.of("Europe/Berlin"),
                            Locale.US,
                            Map.of(),
                            Map.of("a b", ""),
                            Set.of(),
                            List.of(new Table(new Place("in", null), schema, rows, false)),
                            List.of(new Table(new Place("out", null), schema, rows, false)))
                    .text();
            Table read = DataTest.parse(text).inputs().getFirst();
            assertEquals(schema, read.schema());
            assertArrayEquals(
                    rows.stream().map(List::getFirst).toArray(),
                    read.rows().stream().map(List::getFirst).toArray(),
                    text);
            project.write(values.getKey() + ".datatest", "\uFEFF" + text.replace("\n", "\r\n"));
        }
        project.testAll().exits(0).prints("9 of 9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            | a |/| "" |;             | a |/| null |;             1; - 1 | null
            | a |/| null |;           | a |/| * |;                1; + 1 | null
            | a |/| x |;              | a |/| * |;                0; 1 of 1
            | a |/| 1 |;              | a:Integer |/| 1 |;        1; The fields differ
            | a |/| 1 |/| 2 |;        | a |/| 2 |/| 1 |;          1; Only their order differs.
            | a |/| 1 |/| 2 |/| 3 |;  | a |/| 1 |/| 3 |;          1; 0 missing (-), 1 not expected (+)
            | a |/| 1 |;              '';                         1; + 1 | 1
            | a |;                    | a |/| 1 |;                1; - 1 | 1
            | a:BigNumber |/| 1.50 |; | a:BigNumber |/| 1.5 |;    0; 1 of 1
            | a:Date |/| 2024-02-29 |; | a:Date |/| 2024-02-29 01:00+01:00 |; 0; 1 of 1
            | a:Date |/| 2023-02-29 |; ''; 1; Line 5: The cell of a, 2023-02-29, is no Date.
            | a |/| |;                '';                         1; Line 5: The cell of a is blank.
            | a |/| 1 | 2 |;          '';                         1; Line 5: The row has 2 cells
            | a |/| "x\\q" |;         '';                         1; Line 5: Each cell ends with a bar
            | a:Integr |;             '';                         1; The nearest is Integer.
            | a |/format a msk=0;     '';                         1; The nearest is mask.
            | a |/| * |;              '';                         1; An input cannot hold any value.
            | a |/exepct out;         '';                         1; The nearest is expect.
            | a |/expect ou;          '';                         1; no step 'ou'. The nearest is out.
            | a |/expect in;          '';                         1; an input stands in its place
            | a |/parameter P 1;      '';                         1; declares no parameter P
            """)
    void rowsAreComparedAndMistakesTold(String input, String expected, int exit, String told) throws IOException {
        project.test(("input in/" + input + "/expect out/" + expected).replace('/', '\n'))
                .exits(exit)
                .prints(told);
    }

    @Test
    void whatTestsNothingDoesNotPass() throws IOException {
        project.testAll().exits(1).complains("There is no .datatest file");
        PanRun.of("-test", folder.resolve("absent").toString()).exits(1).complains("does not exist");
        PanRun.of("-test").exits(7);
        PanRun.of("-file=" + folder.resolve("main.ktr"), "-junit=x.xml").exits(7);
        project.test("").exits(1).prints("expects nothing");
        project.test("input in\n| a |\nexpect into out").exits(1).prints("could not fail");
        project.write("a.datatest", "samovar data test 2\n");
        project.testAll().exits(1).prints("needs a later Samovar");
    }

    @Test
    void aTestRunsInItsOwnZoneAndLocale() throws IOException {
        new Ktr()
                .parameter("MASK", "0")
                .step("in", "TableInput", "")
                .step("text", "SelectValues", """
                <fields><meta><name>d</name><type>String</type></meta><meta><name>n</name><type>String</type></meta></fields>""")
                .hops("in", "text")
                .saveIn(folder);
        project.test("""
                zone Asia/Tokyo
                locale de-DE
                input in
                | d:Date | n:Number |
                | 2024-02-29T23:00:00Z | 1.5 |
                format d mask="d MMMM"
                format n mask=0.00
                expect text
                | d | n |
                | 1 März | 1,50 |
                """).exits(0);
    }
}
