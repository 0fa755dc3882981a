package org.samovar.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.ColumnProfile;
import org.samovar.engine.ColumnProfile.Bar;
import org.samovar.engine.Engine;
import org.samovar.engine.HopSample;
import org.samovar.engine.HopSamples;
import org.samovar.engine.RunOptions;
import org.samovar.engine.Tuning;
import org.samovar.engine.log.LogLevel;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;
import org.samovar.tests.kit.Tunings;

class HopSamplesTest {

    private static final Schema NUMBERS = Schema.of(Field.of("n", ValueType.INTEGER));
    private static final String NUMBERING = "<use_counter>Y</use_counter><valuename>n</valuename><start_at>1</start_at>"
            + "<increment_by>1</increment_by><max_value>999999999</max_value>";

    @TempDir
    Path folder;

    private HopSamples samples = new HopSamples();

    @Test
    void eachHopHasTheRowsThatWentDownIt() {
        Ktr ktr = new Ktr()
                .rows(
                        "in",
                        Schema.of(Field.of("n", ValueType.STRING)),
                        Stream.of("1", "2", "x", "3", "4", "5", "6")
                                .map(List::of)
                                .toList())
                .step("parse", "SelectValues", "<fields><meta><name>n</name><type>Integer</type></meta></fields>")
                .step("small", "FilterRows", """
                <send_true_to>copy</send_true_to><send_false_to>deal</send_false_to>
                <compare><condition><leftvalue>n</leftvalue><function>&lt;</function>
                <value><type>Integer</type><text>3</text><isnull>N</isnull></value></condition></compare>""")
                .step("copy", "Dummy", "")
                .copyingRows();
        Stream.of("deal", "bad", "a", "b", "c", "d", "off").forEach(name -> ktr.step(name, "Dummy", ""));
        ktr.hops("in", "parse", "small", "copy", "a")
                .hops("copy", "b")
                .hops("small", "deal", "c")
                .hops("deal", "d")
                .errorHop("parse", "bad", "<fields_valuename>field</fields_valuename>")
                .disabledHop("a", "off");
        for (Tuning tuning : Tunings.all(folder)) {
            samples = new HopSamples();
            Trial.run(ktr, folder, new RunOptions().tuning(tuning).sample(samples))
                    .succeeded();
            assertEquals(
                    "[[1], [2], [3], [4], [5], [6]]",
                    sample("parse", "small").rows().toString());
            assertEquals("[[x, n]]", sample("parse", "bad").rows().toString());
            assertEquals("[[1], [2]]", sample("small", "copy").rows().toString());
            assertEquals("[[3], [4], [5], [6]]", sample("small", "deal").rows().toString());
            assertEquals("[[1], [2]]", sample("copy", "b").rows().toString());
            assertEquals("[[3], [5]]", sample("deal", "c").rows().toString());
            assertEquals("[[4], [6]]", sample("deal", "d").rows().toString());
            assertTrue(sample("deal", "d").isComplete());
            assertEquals(Optional.empty(), samples.of(Location.of(folder.resolve("main.ktr")), "a", "off"));
        }
    }

    @Test
    void aLongStreamIsSampledEvenlyAndListedInOrder() throws Exception {
        Path file = new Ktr()
                .step("rows", "RowGenerator", "<limit>200000</limit>")
                .step("number", "Sequence", NUMBERING)
                .step("pass", "Dummy", "")
                .step("out", "Dummy", "")
                .hops("rows", "number", "pass", "out")
                .saveIn(folder);
        try (Engine engine = new Engine()) {
            engine.run(
                    engine.load(file),
                    new RunOptions()
                            .level(LogLevel.ERROR)
                            .sample(samples)
                            .tuning(new Tuning(500, 3, 1 << 20, 1 << 20, folder)));
        }
        HopSample sample = sample("pass", "out");
        assertEquals(200_000, sample.total());
        assertFalse(sample.isComplete());
        List<Long> numbers =
                sample.rows().stream().map(row -> (Long) row.get("n")).toList();
        assertEquals(1000, numbers.size());
        assertEquals(numbers.stream().distinct().sorted().toList(), numbers);
        // Each quarter expects 250 rows, give or take 14.
        Map<Long, Long> quarters =
                numbers.stream().collect(Collectors.groupingBy(n -> (n - 1) / 50_000, Collectors.counting()));
        assertEquals(
                4,
                quarters.values().stream()
                        .filter(rows -> rows > 160 && rows < 340)
                        .count(),
                quarters::toString);
    }

    @Test
    void wideRowsGiveSmallerSamplesThatFitTheMemory() {
        samples = new HopSamples(1000, 100_000);
        Schema schema = Schema.of(Field.of("text", ValueType.STRING));
        Ktr ktr = new Ktr()
                .step("in", "Injector", "")
                .step("a", "Dummy", "")
                .step("b", "Dummy", "")
                .hops("in", "a", "b");
        Trial.run(
                        ktr,
                        folder,
                        new RunOptions()
                                .sample(samples)
                                .feed("in", schema, Collections.nCopies(200, List.of("x".repeat(9000)))))
                .succeeded();
        assertEquals(
                List.of(5, 5),
                List.of(sample("in", "a").rows().size(), sample("a", "b").rows().size()));
        assertEquals(200, sample("a", "b").total());
    }

    @Test
    void aJobsTransformationIsSampledOverAllItsRunsAndCopies() throws IOException {
        new Ktr()
                .rows("in", NUMBERS, List.of(List.of(1L), List.of(2L)))
                .step("out", "Dummy", "")
                .copies(2)
                .hops("in", "out")
                .saveIn(folder);
        String call = Ktr.tag("filename", folder.resolve("main.ktr"));
        Trial.run(
                        new Kjb()
                                .entry("once", "TRANS", call)
                                .entry("twice", "TRANS", call)
                                .saveIn(folder),
                        new RunOptions().sample(samples))
                .succeeded();
        assertEquals("[[1], [2], [1], [2]]", sample("in", "out").rows().toString());
    }

    @Test
    void aMappingsOwnHopsKeepTheLayoutThatCameFirst() throws IOException {
        Path child = new Ktr()
                .step("in", "MappingInput", "")
                .step("out", "MappingOutput", "")
                .hops("in", "out")
                .saveIn(Files.createDirectory(folder.resolve("child")));
        String call = Ktr.tag("filename", child);
        Ktr ktr = new Ktr()
                .rows("in", NUMBERS, List.of(List.of(7L)))
                .step("first", "Mapping", call)
                .step("number", "Sequence", NUMBERING.replace(">n<", ">m<"))
                .step("second", "Mapping", call)
                .hops("in", "first", "number", "second");
        Trial.run(ktr, folder, new RunOptions().sample(samples)).succeeded();
        assertEquals("[[7]]", sample("first", "number").rows().toString());
        assertEquals("[[7, 1]]", sample("number", "second").rows().toString());
        HopSample inner = samples.of(Location.of(child), "in", "out").orElseThrow();
        assertEquals("[[7]]", inner.rows().toString());
        assertEquals(1, inner.leftOut());
        assertFalse(inner.isComplete());
    }

    @Test
    void profilesNumbersInRangesAndTextsByFrequency() throws IOException {
        Files.writeString(
                folder.resolve("in.csv"),
                "n,word,few\n,,\nbad,z,b\n"
                        + IntStream.rangeClosed(1, 24)
                                .mapToObj(n -> (n == 24 ? 121 : n) + "," + (n > 20 ? "often" : "w" + n) + ",a\n")
                                .collect(Collectors.joining()));
        Ktr ktr = new Ktr().step("in", "CsvInput", """
            <filename>${DIR}/in.csv</filename><separator>,</separator><header>Y</header><lazy_conversion>Y</lazy_conversion>
            <fields><field><name>n</name><type>Integer</type><format>#</format></field>
            <field><name>word</name><type>String</type></field><field><name>few</name><type>String</type></field></fields>""").step("out", "Dummy", "").hops("in", "out");
        Trial.run(ktr, folder, new RunOptions().sample(samples)).succeeded();
        List<ColumnProfile> profile = sample("in", "out").profile();
        ColumnProfile n = profile.getFirst();
        assertEquals(
                List.of(1, 1, 24, "1", "121"),
                List.of(n.nulls(), n.unreadable(), n.distinct(), n.least(), n.greatest()));
        assertEquals(
                List.of(10, 10, 3, 0, 0, 0, 0, 0, 0, 0, 0, 1),
                n.histogram().stream().map(Bar::rows).toList());
        assertEquals(new Bar("11", "20", 10), n.histogram().get(1));
        assertEquals(new Bar("often", "often", 4), profile.get(1).histogram().getFirst());
        assertEquals(
                List.of(new Bar("a", "a", 24), new Bar("b", "b", 1)),
                profile.get(2).histogram());
    }

    @Test
    void profilesEveryTypeAndNumbersWithoutEnd() {
        Schema schema = new Schema(Stream.of(
                        ValueType.NUMBER,
                        ValueType.BIG_NUMBER,
                        ValueType.DATE,
                        ValueType.TIMESTAMP,
                        ValueType.BOOLEAN,
                        ValueType.BINARY,
                        ValueType.INTERNET_ADDRESS,
                        ValueType.SERIALIZABLE,
                        ValueType.NONE)
                .map(type -> Field.of(type.name(), type))
                .toList());
        List<List<Object>> rows = IntStream.range(0, 20)
                .mapToObj(i -> Arrays.<Object>asList(
                        (i - 1.0) / (i < 3 ? 0 : 1),
                        BigDecimal.ONE.setScale(i),
                        new Date(i),
                        Instant.ofEpochSecond(0, i),
                        i < 5,
                        new byte[] {(byte) (i % 3)},
                        InetAddress.ofLiteral("192.0.2." + i),
                        List.of(i % 4),
                        null))
                .toList();
        Ktr ktr = new Ktr().step("in", "Injector", "").step("out", "Dummy", "").hops("in", "out");
        Trial.run(ktr, folder, new RunOptions().sample(samples).feed("in", schema, rows))
                .succeeded();
        List<ColumnProfile> profile = sample("in", "out").profile();
        assertEquals(
                List.of(20, 1, 20, 20, 2, 3, 20, 4, 0),
                profile.stream().map(ColumnProfile::distinct).toList());
        assertEquals(
                List.of(20, 20, 20, 20, 20, 20, 12, 20, 0),
                profile.stream()
                        .map(each ->
                                each.histogram().stream().mapToInt(Bar::rows).sum())
                        .toList());
    }

    @Test
    void aHopWithoutRowsHasAnEmptySample() {
        Trial.run(
                        new Ktr()
                                .rows("in", NUMBERS, List.of())
                                .step("out", "Dummy", "")
                                .hops("in", "out"),
                        folder,
                        new RunOptions().sample(samples))
                .succeeded();
        assertEquals(0, sample("in", "out").total());
        assertEquals(List.of(), sample("in", "out").profile());
    }

    private HopSample sample(String from, String to) {
        return samples.of(Location.of(folder.resolve("main.ktr")), from, to).orElseThrow();
    }
}
