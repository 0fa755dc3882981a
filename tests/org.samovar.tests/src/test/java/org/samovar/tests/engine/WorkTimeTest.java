package org.samovar.tests.engine;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.RunOptions;
import org.samovar.engine.StepCounters;
import org.samovar.engine.Tuning;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

/** One step dawdles, and all others wait for it in one way or another. */
class WorkTimeTest {

    private static final Schema NUMBERS = Schema.of(Field.of("n", ValueType.INTEGER));
    private static final int ROWS = 8;

    @TempDir
    Path folder;

    @Test
    void aSourceIsChargedAndItsReadersAreNot() {
        Ktr ktr = new Ktr()
                .step("slow", "Injector", "")
                .step("fused", "Dummy", "")
                .copyingRows()
                .step("sort", "SortRows", "<fields><field><name>n</name></field></fields>")
                .step("other", "Dummy", "")
                .hops("slow", "fused", "sort")
                .hops("fused", "other");
        assertOnlySlowIsCharged(
                ktr,
                millis -> new RunOptions()
                        .feed(
                                "slow",
                                NUMBERS,
                                () -> LongStream.range(0, ROWS)
                                        .<List<?>>mapToObj(n -> {
                                            assertDoesNotThrow(() -> Thread.sleep(millis));
                                            return List.of(n);
                                        })
                                        .iterator()));
    }

    @Test
    void aFusedStepIsChargedAndThoseThatWaitForItsTurnOrForRoomAreNot() {
        Ktr ktr = new Ktr()
                .step("in", "Injector", "")
                .copyingRows()
                .step("before", "Dummy", "")
                .step("slow", "ScriptValueMod", """
                <jsScripts><jsScript><jsScript_type>0</jsScript_type><jsScript_name>main</jsScript_name>
                <jsScript_script>java.lang.Thread.sleep(n * 1);</jsScript_script></jsScript></jsScripts>""")
                .step(
                        "after",
                        "Sequence",
                        "<use_counter>Y</use_counter><valuename>id</valuename><start_at>1</start_at><increment_by>1</increment_by><max_value>99</max_value>")
                .step("beside", "Dummy", "")
                .hops("in", "before", "slow", "after")
                .hops("in", "beside");
        assertOnlySlowIsCharged(
                ktr,
                millis -> new RunOptions()
                        .tuning(new Tuning(1, 3, 1 << 20, 1, folder))
                        .feed("in", NUMBERS, Collections.nCopies(ROWS, List.of(millis))));
    }

    @Test
    void aListenerIsChargedToNoStep() {
        Ktr ktr = new Ktr()
                .step("in", "Injector", "")
                .step("out", "Dummy", "")
                .step("slow", "Delay", "<timeout>${MILLIS}</timeout><scaletime>milliseconds</scaletime>")
                .hops("in", "out", "slow");
        assertOnlySlowIsCharged(
                ktr,
                millis -> new RunOptions()
                        .variables(Map.of("MILLIS", Long.toString(millis)))
                        .feed("in", NUMBERS, Collections.nCopies(ROWS, List.of(1L)))
                        .take("out", _ -> assertDoesNotThrow(() -> Thread.sleep(millis))));
    }

    /** A wait that is wrongly charged grows with the dawdling, and a slow machine's noise does not. So it dawdles longer until it stands out. */
    private void assertOnlySlowIsCharged(Ktr ktr, LongFunction<RunOptions> options) {
        List<StepCounters> steps = List.of();
        for (long millis = 10; millis < 1000; millis *= 4) {
            steps = Trial.run(ktr, folder, options.apply(millis))
                    .succeeded()
                    .result()
                    .steps();
            Map<Boolean, Long> nanos = steps.stream()
                    .collect(Collectors.partitioningBy(
                            step -> step.step().equals("slow"),
                            Collectors.summingLong(step -> step.workTime().toNanos())));
            long dawdled = Duration.ofMillis(ROWS * millis).toNanos();
            assertTrue(nanos.get(true) >= dawdled * 0.9, steps.toString());
            if (nanos.get(false) < dawdled / 4) {
                return;
            }
        }
        fail("Other steps are charged too: " + steps);
    }
}
