package org.samovar.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.RunOptions;
import org.samovar.engine.StepCounters;
import org.samovar.engine.Tuning;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

/**
 * Graphs with splits, rejoins, copies, error hops and mappings end under a tiny memory budget, give the rows of a run on
 * one thread and of a plain list computation, and account for every row.
 */
class RandomGraphsTest {
    private static final String IS_BELOW = "<compare><condition><leftvalue>id</leftvalue><function>&lt;</function>"
            + "<value><type>Integer</type><text>%d</text></value></condition></compare>";
    private static final String BOTH =
            "<fields><field><name>id</name></field><field><name>text</name></field>%s</fields>";

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("graphs", 100));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void endsWithTheRightRows(int seed) throws IOException {
        Files.writeString(
                folder.resolve("child.ktr"),
                new Ktr()
                        .step("in", "MappingInput", "")
                        .step("sort", "SortRows", "<fields><field><name>text</name></field></fields>")
                        .copies(2)
                        .step("out", "MappingOutput", "")
                        .hops("in", "sort", "out")
                        .xml());
        Graph graph = new Graph(new Random(seed));
        for (Tuning tuning :
                List.of(new Tuning(4096, 1, 1 << 26, 1 << 22, folder), new Tuning(1 + seed % 7, 3, 8, 8, folder))) {
            Trial trial = Trial.run(graph.ktr, folder, new RunOptions().tuning(tuning))
                    .succeeded();
            graph.expected.forEach((step, ids) -> {
                String where = step + " under " + tuning + "\n" + graph.ktr.xml();
                assertEquals(
                        ids.stream().sorted().toList(),
                        trial.rows(step).stream()
                                .map(row -> (Long) row.get(0))
                                .sorted()
                                .toList(),
                        where);
                long read = sum(trial, step, StepCounters::read);
                assertEquals(graph.arriving.get(step), read, where);
                long accounted =
                        ids.size() + sum(trial, step, StepCounters::rejected) + graph.dropped.getOrDefault(step, 0L);
                assertEquals(step.equals("s0") ? ids.size() : read, accounted, where);
            });
        }
    }

    private static long sum(Trial trial, String step, ToLongFunction<StepCounters> counter) {
        return trial.result().steps().stream()
                .filter(copy -> copy.step().equals(step))
                .mapToLong(counter)
                .sum();
    }

    /** Each stream has the fields id and text. The text of every fifth id is no number. */
    private static final class Graph {
        private final Ktr ktr = new Ktr();
        private final Map<String, List<Long>> expected = new LinkedHashMap<>();
        private final Map<String, Long> arriving = new HashMap<>();
        private final Map<String, Long> dropped = new HashMap<>();
        private final Random random;

        Graph(Random random) {
            this.random = random;
            List<Long> ids =
                    LongStream.range(0, 20 + random.nextInt(100)).boxed().toList();
            Schema fields = Schema.of(Field.of("id", ValueType.INTEGER), Field.of("text", ValueType.STRING));
            ktr.rows(
                            "s0",
                            fields,
                            ids.stream()
                                    .map(id -> List.<Object>of(id, id % 5 == 0 ? "bad" : id.toString()))
                                    .toList())
                    .copyingRows();
            expected.put("s0", ids);
            arriving.put("s0", 0L);
            List<String> streams = new ArrayList<>(List.of("s0"));
            for (int i = 0; i < 8; i++) {
                streams.addAll(
                        grow(streams.get(random.nextInt(streams.size())), streams.get(random.nextInt(streams.size()))));
            }
        }

        /** Returns the new streams. Each comes from one copy that copies its rows, so that any step may read it. */
        private List<String> grow(String from, String other) {
            List<Long> rows = expected.get(from);
            int copies = 1 + random.nextInt(3);
            return switch (random.nextInt(7)) {
                case 0 ->
                    List.of(gather(
                            spread("SortRows", "<fields><field><name>text</name></field></fields>", copies, from)));
                case 1 ->
                    List.of(gather(spread("SimpleMapping", "<filename>${DIR}/child.ktr</filename>", copies, from)));
                case 2 -> List.of(gather(gather(from), gather(other)));
                case 3 -> {
                    String head = gather(from);
                    String tail = gather(other);
                    yield List.of(gather(add(
                            "Append",
                            Ktr.tag("head_name", head) + Ktr.tag("tail_name", tail),
                            all(head, tail),
                            head,
                            tail)));
                }
                case 4 -> {
                    int limit = random.nextInt(120);
                    String filter = add(
                            "FilterRows",
                            IS_BELOW.formatted(limit),
                            rows.stream().filter(id -> id < limit).toList(),
                            deal(from));
                    ktr.copies(copies);
                    dropped.put(filter, rows.stream().filter(id -> id >= limit).count());
                    yield List.of(gather(filter));
                }
                case 5 -> {
                    String table = gather(other);
                    String lookup = add(
                            "StreamLookup",
                            Ktr.tag("from", table)
                                    + "<lookup><key><name>id</name><field>id</field></key><value><name>text</name><rename>found</rename></value></lookup>",
                            rows,
                            table,
                            from);
                    dropped.put(lookup, (long) expected.get(table).size());
                    yield List.of(gather(add("SelectValues", BOTH.formatted(""), rows, lookup)));
                }
                default -> converted(from, copies);
            };
        }

        private List<String> converted(String from, int copies) {
            Map<Boolean, List<Long>> bad =
                    expected.get(from).stream().collect(Collectors.partitioningBy(id -> id % 5 == 0));
            String convert = add(
                    "SelectValues",
                    BOTH.formatted("<meta><name>text</name><type>Integer</type></meta>"),
                    bad.get(false),
                    deal(from));
            ktr.copies(copies);
            String good = gather(add(
                    "SelectValues",
                    BOTH.formatted(
                            "<meta><name>text</name><type>String</type><conversion_mask>0</conversion_mask></meta>"),
                    bad.get(false),
                    convert));
            String rejected = add("Dummy", "", bad.get(true));
            ktr.errorHop(convert, rejected, "");
            arriving.put(rejected, (long) bad.get(true).size());
            return List.of(good, gather(rejected));
        }

        private String spread(String type, String settings, int copies, String from) {
            String step = add(type, settings, expected.get(from), deal(from));
            ktr.copies(copies);
            return step;
        }

        private String deal(String from) {
            return add("Dummy", "", expected.get(from), from);
        }

        private String gather(String... sources) {
            String step = add("Dummy", "", all(sources), sources);
            ktr.copyingRows();
            return step;
        }

        private List<Long> all(String... sources) {
            return Stream.of(sources)
                    .flatMap(source -> expected.get(source).stream())
                    .toList();
        }

        private String add(String type, String settings, List<Long> rows, String... sources) {
            String name = "s" + expected.size();
            ktr.step(name, type, settings);
            Stream.of(sources).forEach(source -> ktr.hops(source, name));
            arriving.put(name, (long) all(sources).size());
            expected.put(name, rows);
            return name;
        }
    }
}
