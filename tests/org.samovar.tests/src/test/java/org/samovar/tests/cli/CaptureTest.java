package org.samovar.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Region;

class CaptureTest {
    @TempDir
    Path folder;

    private List<String> capture(Ktr ktr, String step) throws IOException {
        Path file =
                Files.writeString(folder.resolve("rows.jsonl"), "{\"step\":\"" + step + "\",\"row\":[\"stale\"]}\n");
        PanRun.of("-file=" + ktr.saveIn(folder), "-capture=" + file).exits(0);
        String start = "{\"step\":\"" + step + "\",";
        return Files.readAllLines(file).stream()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()))
                .toList();
    }

    static Stream<Arguments> values() {
        Instant leapDay = Instant.parse("2020-02-29T00:00:00Z");
        return Stream.of(
                Arguments.of(ValueType.STRING, "a \"b\"\\\n\té😀", "\"a \\\"b\\\"\\\\\\n\\té😀\""),
                Arguments.of(ValueType.INTEGER, Long.MAX_VALUE, "9223372036854775807"),
                Arguments.of(ValueType.NUMBER, -0.1, "-0.1"),
                Arguments.of(ValueType.NUMBER, Double.NaN, "\"NaN\""),
                Arguments.of(ValueType.NUMBER, Double.NEGATIVE_INFINITY, "\"-Infinity\""),
                Arguments.of(ValueType.BIG_NUMBER, new BigDecimal("1E-10"), "\"0.0000000001\""),
                Arguments.of(ValueType.BOOLEAN, true, "true"),
                Arguments.of(ValueType.DATE, Date.from(leapDay), "\"2020-02-29T00:00:00Z\""),
                Arguments.of(ValueType.TIMESTAMP, leapDay.plusNanos(5), "\"2020-02-29T00:00:00.000000005Z\""),
                Arguments.of(ValueType.BINARY, "tea?".repeat(15), "\"" + "dGVhP3RlYT90ZWE/".repeat(5) + "\""),
                Arguments.of(ValueType.INTERNET_ADDRESS, "192.0.2.1", "\"192.0.2.1\""));
    }

    @ParameterizedTest
    @MethodSource("values")
    void writesEveryType(ValueType type, Object value, String json) throws IOException {
        Region before = Region.fixed().enter();
        Ktr ktr = new Ktr()
                .rows("in", Schema.of(Field.of("v", type)), List.of(List.of(value), Arrays.asList((Object) null)));
        before.enter();
        assertEquals(
                List.of(
                        "\"fields\":[{\"name\":\"v\",\"type\":\"" + type + "\"}]}",
                        "\"row\":[" + json + "]}",
                        "\"row\":[null]}"),
                capture(ktr, "in"));
    }

    @Test
    void writesARowOnceHoweverManyHopsCarryIt() throws IOException {
        Ktr ktr = Transformations.numbers("1", "2").copyingRows();
        ktr.step("a", "Dummy", "").copies(2).hops("numbers", "a");
        ktr.step("b", "Dummy", "").hops("numbers", "b");
        List<String> lines =
                List.of("\"fields\":[{\"name\":\"n\",\"type\":\"Integer\"}]}", "\"row\":[1]}", "\"row\":[2]}");
        assertEquals(lines, capture(ktr, "numbers"));
        assertEquals(lines, capture(ktr, "b"));
        assertEquals(1, capture(ktr, "a").stream().filter(lines.get(0)::equals).count());
    }

    @Test
    void showsLazyTextThatDoesNotParseAsItWasRead() throws IOException {
        Path csv = Files.writeString(folder.resolve("in.csv"), "n\n1\nmany\n");
        String settings = Ktr.tag("filename", csv) + """
                <separator>,</separator><header>Y</header><lazy_conversion>Y</lazy_conversion>
                <fields><field><name>n</name><type>Integer</type></field></fields>""";
        Ktr ktr = new Ktr().step("read", "CsvInput", settings);
        assertEquals(
                List.of("\"row\":[1]}", "\"row\":[\"many\"]}"),
                capture(ktr, "read").subList(1, 3));
    }
}
