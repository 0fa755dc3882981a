package org.samovar.tests.engine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.engine.Engine;
import org.samovar.engine.Run;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.Tuning;
import org.samovar.tests.kit.Ktr;

class CancelTest {
    @TempDir
    Path folder;

    @Test
    @Timeout(60)
    void endsAnEndlessRunAndPublishesNothing() throws Exception {
        Path file = new Ktr()
                .step("rows", "RowGenerator", "<limit>999999999999</limit>")
                .step(
                        "number",
                        "Sequence",
                        "<use_counter>Y</use_counter><valuename>n</valuename><start_at>1</start_at><increment_by>1</increment_by><max_value>999999999999</max_value>")
                .copyingRows()
                .step("sort", "SortRows", "<fields><field><name>n</name></field></fields>")
                .step("write", "TextFileOutput", "<file>" + Ktr.tag("name", folder.resolve("out")) + "</file>")
                .hops("rows", "number", "sort")
                .hops("number", "write")
                .saveIn(folder);
        CountDownLatch written = new CountDownLatch(5);
        RunOptions options = new RunOptions()
                .tuning(new Tuning(100, 3, 1000, 1000, folder))
                .log((_, _, _) -> {})
                .rows((step, _, _) -> {
                    if (step.equals("write")) {
                        written.countDown();
                    }
                });
        try (Engine engine = new Engine()) {
            Run run = engine.start(engine.load(file.toString()), options);
            written.await();
            run.cancel();
            assertEquals(RunResult.Outcome.CANCELLED, run.await().outcome());
        }
        assertArrayEquals(new String[] {"main.ktr"}, folder.toFile().list());
    }
}
