package org.samovar.tests.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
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

/** Random graphs give the same rows whatever the batch size, the threads and the memory. */
class TuningIndependenceTest {
    private static final Schema FIELDS = Schema.of(Field.of("k", ValueType.STRING), Field.of("n", ValueType.INTEGER));
    private static final String SORT = "<fields><field><name>k</name><ascending>Y</ascending></field></fields>";
    private static final String KEEP =
            "<fields><field><name>k</name></field><field><name>%s</name><rename>n</rename></field></fields>";
    private static final String GROUP = "<group><field><name>k</name></field></group>"
            + "<fields><field><aggregate>n</aggregate><subject>n</subject><type>%s</type></field></fields>";

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, 25);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyStepGivesTheSameRows(int seed) {
        Ktr ktr = new Graph(new Random(seed)).ktr;
        Trial reference = null;
        for (Tuning tuning : Tunings.all(folder)) {
            Trial trial =
                    Trial.run(ktr, folder, new RunOptions().tuning(tuning)).succeeded();
            reference = reference == null ? trial : reference;
            for (String step : ktr.stepNames()) {
                assertEquals(
                        reference.rows(step), trial.rows(step), () -> step + " under " + tuning + "\n" + ktr.xml());
            }
        }
        assertFalse(reference.rows("s0").isEmpty());
    }

    /** Any earlier step may feed a new one, so streams split and rejoin. Each keeps the fields k and n. */
    private static final class Graph {
        private final Ktr ktr = new Ktr();
        private final List<String> streams = new ArrayList<>();
        private final Random random;
        private int count;

        Graph(Random random) {
            this.random = random;
            List<List<Object>> rows = new ArrayList<>();
            for (int row = 20 + random.nextInt(60); row > 0; row--) {
                rows.add(Arrays.<Object>asList(
                        random.nextInt(10) == 0 ? null : "k" + random.nextInt(30),
                        random.nextInt(10) == 0 ? null : (long) random.nextInt(100)));
            }
            ktr.rows("s" + count++, FIELDS, rows).copyingRows();
            streams.add("s0");
            for (int i = 0; i < 7; i++) {
                streams.add(randomStep(pick()));
            }
        }

        private String pick() {
            return streams.get(random.nextInt(streams.size()));
        }

        private String randomStep(String from) {
            return switch (random.nextInt(9)) {
                case 0 -> add("SortRows", SORT, from);
                case 1 -> add("GroupBy", GROUP.formatted(function()), from);
                case 2 -> add("MemoryGroupBy", GROUP.formatted(function()), from);
                case 3 -> add("Unique", "<fields><field><name>k</name></field></fields>", from);
                case 4 ->
                    keep(
                            "m",
                            add(
                                    "Sequence",
                                    Ktr.tag("counter_name", count)
                                            + "<use_counter>Y</use_counter><valuename>m</valuename><start_at>1</start_at><increment_by>1</increment_by><max_value>999999</max_value>",
                                    from));
                case 5 ->
                    add(
                            "FilterRows",
                            "<compare><condition><leftvalue>n</leftvalue><function>&lt;</function>"
                                    + "<value><type>Integer</type><text>70</text></value></condition></compare>",
                            from);
                case 6 ->
                    rejoin(
                            "Append",
                            "<head_name>%s</head_name><tail_name>%s</tail_name>",
                            add("Dummy", "", from),
                            add("Dummy", "", pick()));
                case 7 ->
                    keep(
                            "m",
                            rejoin(
                                    "StreamLookup",
                                    "<from>%s</from><lookup><key><name>k</name><field>k</field></key>"
                                            + "<value><name>n</name><rename>m</rename></value></lookup>",
                                    add("Dummy", "", pick()),
                                    from));
                default ->
                    keep(
                            "n_1",
                            rejoin(
                                    "MergeJoin",
                                    "<join_type>LEFT OUTER</join_type><step1>%s</step1><step2>%s</step2>"
                                            + "<keys_1><key>k</key></keys_1><keys_2><key>k</key></keys_2>",
                                    add("SortRows", SORT, from),
                                    add("SortRows", SORT + "<unique_rows>Y</unique_rows>", pick())));
            };
        }

        private String function() {
            List<String> functions = List.of("SUM", "MAX", "FIRST", "LAST", "COUNT_ALL", "COUNT_DISTINCT");
            return functions.get(random.nextInt(functions.size()));
        }

        private String keep(String field, String from) {
            return add("SelectValues", KEEP.formatted(field), from);
        }

        private String rejoin(String type, String settings, String first, String second) {
            return add(type, settings.formatted(first, second), first, second);
        }

        private String add(String type, String settings, String... sources) {
            String name = "s" + count++;
            ktr.step(name, type, settings).copyingRows();
            for (String source : sources) {
                ktr.hops(source, name);
            }
            return name;
        }
    }
}
