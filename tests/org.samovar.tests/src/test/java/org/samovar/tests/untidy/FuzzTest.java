package org.samovar.tests.untidy;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.tests.untidy.FuzzWords.DATE_MASK;
import static org.samovar.tests.untidy.FuzzWords.FORMULA;
import static org.samovar.tests.untidy.FuzzWords.MARKUP;
import static org.samovar.tests.untidy.FuzzWords.NUMBER_MASK;
import static org.samovar.tests.untidy.FuzzWords.SETTINGS;
import static org.samovar.tests.untidy.FuzzWords.TEXT;
import static org.samovar.tests.untidy.FuzzWords.VALUE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.Variables;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.RunOptions;
import org.samovar.engine.Tuning;
import org.samovar.model.Transformation;
import org.samovar.model.xml.KettleDocument;
import org.samovar.tests.cli.PanRun;
import org.samovar.tests.kit.Fuzz;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;
import org.samovar.tests.kit.Tunings;

/** Each of our own parsers meets random input with a result or a clear error. */
@Timeout(value = 20, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private static final Pattern LEAF = Pattern.compile("<(\\w+)>[^<]*</\\1>|<(\\w+)/>");

    @TempDir
    Path folder;

    /** The rows and the outcome must also be the same wherever the blocks are cut. */
    @Test
    void delimitedText() {
        Fuzz.run(400, fuzz -> {
            Files.writeString(folder.resolve("in.csv"), fuzz.noted(fuzz.text(30, TEXT)), StandardCharsets.ISO_8859_1);
            Ktr ktr = new Ktr()
                    .step("in", fuzz.noted(fuzz.oneOf("CsvInput", "TextFileInput")), fuzz.noted(textSettings(fuzz)));
            List<Tuning> tunings = Tunings.all(folder);
            Trial whole = Trial.run(ktr, folder, new RunOptions().tuning(tunings.get(0)));
            Trial cut = Trial.run(ktr, folder, new RunOptions().tuning(tunings.get(2)));
            assertEquals(Fuzz.succeeded(whole), Fuzz.succeeded(cut), () -> whole.log() + cut.log());
            if (Fuzz.succeeded(whole)) {
                assertEquals(whole.rows("in"), cut.rows("in"));
            }
            try (Engine engine = new Engine(Trial.STEPS, getClass().getClassLoader())) {
                FlowFile file = engine.load(folder.resolve("main.ktr"));
                engine.findFields(
                        file,
                        ((Transformation) file.model()).getSteps().get(0),
                        new RunOptions().variables(Map.of("DIR", folder.toString())));
            } catch (IOException e) {
                Fuzz.assertClear(e.getMessage());
            }
            return Fuzz.succeeded(whole);
        });
    }

    private static String textSettings(Fuzz fuzz) {
        StringBuilder xml = new StringBuilder("<filename>${DIR}/in.csv</filename><file><name>${DIR}/in.csv</name>"
                + Ktr.tag("type", fuzz.oneIn(6) ? "Fixed" : "CSV") + "</file>");
        xml.append(Ktr.tag("separator", fuzz.oneOf(",", ",", ",", ";", "||", " ", "\"", "é")));
        xml.append(Ktr.tag("enclosure", fuzz.oneOf("\"", "\"", "", "||", ",,")));
        xml.append(Ktr.tag("escapechar", fuzz.oneOf("", "", "\\", "\"")));
        xml.append(Ktr.tag("encoding", fuzz.oneOf("UTF-8", "ISO-8859-1", "ISO-8859-1", "Shift_JIS")));
        xml.append(Ktr.tag("format", fuzz.oneOf("mixed", "DOS")));
        for (String flag : List.of("header", "noempty", "newline_possible")) {
            xml.append(Ktr.tag(flag, fuzz.oneOf("Y", "N")));
        }
        for (String flag : List.of("footer", "line_wrapped", "layout_paged", "error_ignored")) {
            xml.append(Ktr.tag(flag, fuzz.oneIn(5) ? "Y" : "N"));
        }
        xml.append("<fields>");
        for (String name : List.of("a", "b", "c").subList(0, 1 + fuzz.below(3))) {
            xml.append("<field>" + Ktr.tag("name", name) + Ktr.tag("position", fuzz.below(5))
                    + "<length>2</length></field>");
        }
        return xml + "</fields>";
    }

    @Test
    void numberMasks() {
        Fuzz.run(10_000, fuzz -> {
            ValueType type = fuzz.oneOf(List.of(ValueType.INTEGER, ValueType.NUMBER, ValueType.BIG_NUMBER));
            long digits = fuzz.oneOf(List.of(0L, -7L, 1234567L, Long.MIN_VALUE));
            Format format = Format.DEFAULT
                    .withMask(fuzz.text(5, NUMBER_MASK))
                    .withSymbols(fuzz.oneOf("", ",", ".", "E"), fuzz.oneOf("", ",", ".", " "), "")
                    .withLenientNumbers(fuzz.oneIn(4));
            return printsAndReads(
                    fuzz,
                    Field.of("x", type).withFormat(format),
                    type == ValueType.INTEGER
                            ? (Object) digits
                            : type == ValueType.NUMBER ? (Object) (digits / 8.0) : BigDecimal.valueOf(digits, 3));
        });
    }

    @Test
    void dateMasks() {
        Fuzz.run(10_000, fuzz -> {
            Instant instant = Instant.ofEpochSecond(
                    fuzz.oneOf(List.of(0L, 1_709_211_900L, -70_000_000_000L, 300_000_000_000L)),
                    fuzz.below(1_000_000_000));
            ValueType type = fuzz.oneIn(2) ? ValueType.DATE : ValueType.TIMESTAMP;
            Format format =
                    Format.DEFAULT.withMask(fuzz.text(7, DATE_MASK)).withDates(new Format.Dates(fuzz.oneIn(2), "", ""));
            return printsAndReads(
                    fuzz,
                    Field.of("x", type).withFormat(format),
                    type == ValueType.DATE ? Date.from(instant) : instant);
        });
    }

    private static boolean printsAndReads(Fuzz fuzz, Field field, Object value) {
        Conversions conversions = Conversions.of(
                new Variables(Map.of()),
                fuzz.oneOf(List.of(Locale.US, Locale.GERMANY, Locale.FRANCE)),
                TimeZone.getTimeZone("Europe/Berlin"));
        String printed = ((BytesColumn) conversions.printer(fuzz.noted(field)).convert(Column.of(field.type(), value)))
                .string(0);
        Object[] texts = {printed, fuzz.damaged(printed, VALUE), fuzz.damaged(printed, VALUE), fuzz.text(6, VALUE)};
        Set<Integer> refused = new HashSet<>();
        Column values = conversions
                .parser(field)
                .convert(Column.of(ValueType.STRING, fuzz.noted(List.of(texts)).toArray()), (row, _, problem) -> {
                    assertTrue(problem.startsWith("Cannot convert '" + texts[row] + "'"), problem);
                    refused.add(row);
                });
        for (int row = 0; row < texts.length; row++) {
            assertEquals(refused.contains(row) || "".equals(texts[row]), values.isNull(row));
        }
        return !refused.contains(0);
    }

    @Test
    void formulas() {
        Schema fields = Schema.of(Field.of("n", ValueType.INTEGER), Field.of("s", ValueType.STRING));
        Fuzz.run(600, fuzz -> {
            String formula = fuzz.oneIn(2)
                    ? fuzz.text(6, FORMULA)
                    : fuzz.damaged(
                            fuzz.oneOf("IF([n] > 1; -[n] * 2.5e3; LEN([s] & \"x\"))", "(1e9 + [n]) ^ 2 / 50%"),
                            FORMULA);
            Ktr ktr = new Ktr()
                    .rows("in", fields, List.of(List.of(3L, "a"), Arrays.asList(null, null)))
                    .step(
                            "f",
                            "Formula",
                            "<formula><field_name>r</field_name><value_type>String</value_type>"
                                    + Ktr.tag("formula_string", fuzz.noted(formula)) + "</formula>")
                    .hops("in", "f");
            return Fuzz.succeeded(Trial.run(ktr, folder, new RunOptions()));
        });
    }

    /** Options that write a file or name a repository are left out. */
    @Test
    void commandLineOptions() {
        String file = new Ktr()
                .parameter("P", "1")
                .step("one", "RowGenerator", "<limit>1</limit>")
                .saveIn(folder)
                .toString();
        List<String> names = List.of(
                "file",
                "FILE",
                "param",
                "level",
                "listparam",
                "norep",
                "version",
                "maxloglines",
                "export",
                "dir",
                "fil",
                "",
                "é");
        List<String> pieces = List.of(
                file, "P", "P=2", "=", ":", " ", "\"", "'", "Basic", "-", "%", "${", "!", "\\", "é", "\n", "zip:",
                "file:");
        Fuzz.run(1000, fuzz -> {
            List<String> words = new ArrayList<>();
            for (int count = fuzz.below(4); count >= 0; count--) {
                words.add(
                        fuzz.oneIn(3)
                                ? fuzz.text(2, pieces)
                                : fuzz.oneOf("-", "-", "--", "/", "\u2013", "---")
                                        + fuzz.oneOf(names)
                                        + fuzz.oneOf("=", ":", "")
                                        + fuzz.text(3, pieces));
            }
            if (fuzz.oneIn(2)) {
                words.add(fuzz.below(words.size()), "-file=" + file);
            }
            PanRun run = PanRun.of(fuzz.noted(words).toArray(String[]::new));
            Fuzz.assertClear(run.out() + run.err());
            return run.exit() == 0;
        });
    }

    @Test
    void kettleXml() throws IOException {
        List<String> samples = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("../../samples"))) {
            for (Path path : files.filter(file -> file.toString().matches(".*[.]k(tr|jb)"))
                    .sorted()
                    .toList()) {
                samples.add(Files.readString(path));
            }
        }
        try (Engine engine = new Engine(Trial.STEPS, getClass().getClassLoader())) {
            Fuzz.run(1000, fuzz -> {
                String xml = fuzz.oneOf(samples);
                for (int changes = fuzz.below(4); changes >= 0; changes--) {
                    xml = fuzz.oneIn(8) ? fuzz.damaged(xml, MARKUP) : withOtherSetting(xml, fuzz);
                }
                byte[] bytes = xml.getBytes(StandardCharsets.UTF_8);
                KettleDocument document = KettleDocument.read(bytes, Trial.STEPS);
                assertArrayEquals(bytes, document.write());
                document.root().setName("a < b");
                assertEquals(
                        "a < b",
                        KettleDocument.read(document.write(), Trial.STEPS)
                                .root()
                                .getName());
                FlowFile file = engine.load(
                        new ByteArrayInputStream(bytes), folder.resolve("main").toString());
                engine.inspect(file, new RunOptions())
                        .findings()
                        .forEach(finding -> Fuzz.assertClear(finding.message()));
                return true;
            });
        }
    }

    private static String withOtherSetting(String xml, Fuzz fuzz) {
        List<MatchResult> leaves = LEAF.matcher(xml).results().toList();
        MatchResult leaf = fuzz.oneOf(leaves);
        String tag = Objects.requireNonNullElse(leaf.group(1), leaf.group(2));
        String value = fuzz.oneIn(4) ? fuzz.oneOf(leaves).group().replaceAll("<[^>]*>", "") : fuzz.oneOf(SETTINGS);
        String other =
                fuzz.oneIn(8) ? leaf.group().repeat(2 * fuzz.below(2)) : "<" + tag + ">" + value + "</" + tag + ">";
        fuzz.noted(leaf.group() + " to " + other);
        return xml.substring(0, leaf.start()) + other + xml.substring(leaf.end());
    }
}
