package org.samovar.tests.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.RunOptions;
import org.samovar.engine.Tuning;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;
import org.samovar.tests.kit.Tunings;

/** Random values that are written as RFC 4180 says come back whole, wherever the blocks are cut. */
class DelimitedPropertyTest {
    private static final List<String> PIECES =
            List.of("a", "tea", "\"", ",", "||", "\n", "\r\n", "é", "東", "😀", "7", "x y");

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, 24);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void readsWhatWasWritten(int seed) throws IOException {
        Random random = new Random(seed);
        String separator = seed % 2 == 0 ? "," : "||";
        String encoding = List.of("UTF-8", "UTF-16LE", "GB18030").get(seed % 3);
        String lineEnd = random.nextBoolean() ? "\n" : "\r\n";
        List<List<Object>> rows = new ArrayList<>();
        StringJoiner text = new StringJoiner(lineEnd, "", random.nextBoolean() ? lineEnd : "");
        text.add(String.join(separator, "a", "b", "c"));
        for (int row = 0; row < 200; row++) {
            List<Object> values = Arrays.asList(value(random), value(random), value(random));
            rows.add(values);
            text.add(values.stream().map(value -> cell((String) value, random)).collect(Collectors.joining(separator)));
        }
        Files.writeString(folder.resolve("in.csv"), text.toString(), Charset.forName(encoding));
        String common = Ktr.tag("separator", separator) + Ktr.tag("encoding", encoding)
                + "<enclosure>\"</enclosure><header>Y</header><fields><field><name>a</name></field>"
                + "<field><name>b</name></field><field><name>c</name></field></fields>";
        Ktr ktr = new Ktr()
                .step("csv", "CsvInput", common + "<filename>${DIR}/in.csv</filename>")
                .step("text", "TextFileInput", common + "<file><name>${DIR}/in.csv</name></file><footer>Y</footer>");
        for (Tuning tuning : Tunings.all(folder).subList(0, 3)) {
            Trial trial =
                    Trial.run(ktr, folder, new RunOptions().tuning(tuning)).succeeded();
            assertEquals(rows, trial.rows("csv"));
            assertEquals(rows.subList(0, rows.size() - 1), trial.rows("text"));
        }
    }

    /** Values that need the enclosure are rare, so that most lines are plain and a field may need it only late. */
    @ParameterizedTest
    @MethodSource("seeds")
    void enclosesOnlyWhatNeedsItAndReadsThatBack(int seed) throws IOException {
        Random random = new Random(seed);
        String separator = seed % 2 == 0 ? "," : ";";
        List<List<Object>> rows = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < 600; row++) {
            List<Object> values = Stream.<Object>generate(() -> random.nextInt(400) == 0
                            ? "v" + value(random) + "\tw"
                            : "é".repeat(random.nextInt(20)) + random.nextInt(100))
                    .limit(4)
                    .toList();
            rows.add(values);
            text.append(values.stream()
                    .map(String::valueOf)
                    .map(value -> value.matches("(?s).*[\"\r\n" + separator + "].*")
                            ? '"' + value.replace("\"", "\"\"") + '"'
                            : value)
                    .collect(Collectors.joining(separator, "", "\r\n")));
        }
        List<String> names = List.of("a", "b", "c", "d");
        String common = Ktr.tag("separator", separator) + "<enclosure>\"</enclosure><encoding>UTF-8</encoding>";
        Ktr writing = new Ktr()
                .rows(
                        "in",
                        new Schema(names.stream()
                                .map(name -> Field.of(name, ValueType.STRING))
                                .toList()),
                        rows)
                .step(
                        "out",
                        "TextFileOutput",
                        common
                                + "<enclosure_fix_disabled>N</enclosure_fix_disabled><format>DOS</format><file><name>${DIR}/out</name></file>")
                .hops("in", "out");
        String fields = names.stream()
                .map(name -> "<field>" + Ktr.tag("name", name) + "</field>")
                .collect(Collectors.joining());
        Ktr reading = new Ktr()
                .step("csv", "CsvInput", common + "<filename>${DIR}/out</filename><fields>" + fields + "</fields>");
        for (Tuning tuning : Tunings.all(folder)) {
            Trial.run(writing, folder, new RunOptions().tuning(tuning)).succeeded();
            assertEquals(text.toString(), Files.readString(folder.resolve("out")));
            assertEquals(
                    rows,
                    Trial.run(reading, folder, new RunOptions().tuning(tuning))
                            .succeeded()
                            .rows("csv"));
        }
    }

    private static String value(Random random) {
        StringBuilder value = new StringBuilder();
        for (int piece = random.nextInt(6); piece > 0; piece--) {
            value.append(PIECES.get(random.nextInt(PIECES.size())));
        }
        return value.isEmpty() ? null : value.toString();
    }

    private static String cell(String value, Random random) {
        String text = value == null ? "" : value;
        boolean plain = text.chars().noneMatch(c -> "\",|\r\n".indexOf(c) >= 0) && random.nextInt(4) > 0;
        return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
