package org.samovar.tests.job;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.IntStream;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Run;
import org.samovar.engine.RunListener;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.StepCounters;
import org.samovar.engine.Timekeeper;
import org.samovar.engine.log.LogLevel;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Leaks;
import org.samovar.tests.kit.Trial;

/** The engine as a library. The examples of docs/embedding.md stand here. */
@Timeout(120)
class EmbeddingTest {
    private static final Schema NUMBERS = Schema.of(Field.of("n", ValueType.INTEGER));

    @TempDir
    Path folder;

    /** Numbers that are fed to "in" come out of "out" with the parameter WHO. */
    private static Ktr greeting() {
        return new Ktr()
                .parameter("WHO", "")
                .rows("in", NUMBERS, List.of(List.of(0L)))
                .step(
                        "out",
                        "GetVariable",
                        "<fields><field><name>who</name><variable>${WHO}</variable><type>String</type></field></fields>")
                .step("result", "RowsToResult", "")
                .hops("in", "out", "result");
    }

    private static Kjb daily() {
        return new Kjb()
                .parameter("WHO", "")
                .entry("greet", "TRANS", "<filename>${Internal.Entry.Current.Directory}/parts/greet.ktr</filename>");
    }

    private Path war() throws IOException {
        Path war = folder.resolve("my app.war");
        try (FileSystem zip = FileSystems.newFileSystem(war, Map.of("create", true))) {
            Path etl = Files.createDirectories(zip.getPath("WEB-INF/classes/etl/parts"))
                    .getParent();
            Files.writeString(etl.resolve("daily.kjb"), daily().xml());
            Files.writeString(etl.resolve("parts/greet.ktr"), greeting().xml());
        }
        return war;
    }

    private URLClassLoader webApplication() throws IOException {
        URL classes = URI.create("jar:" + war().toUri() + "!/WEB-INF/classes/").toURL();
        return new URLClassLoader(new URL[] {classes}, getClass().getClassLoader());
    }

    @Test
    void runsAJobFromTheClassPathAndLeavesNoThread() throws Exception {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Set<Thread> threads = Leaks.threads();
        try (URLClassLoader application = webApplication()) {
            Thread.currentThread().setContextClassLoader(application);
            assertEquals("Ada", firstExample());
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
        Leaks.assertNoThreadsBut(threads);
    }

    private static Object firstExample() throws IOException, InterruptedException {
        try (Engine engine = new Engine()) {
            FlowFile job = engine.load("classpath:etl/daily.kjb");
            RunResult result =
                    engine.run(job, new RunOptions().parameter("WHO", "Ada").strictParameters());
            if (!result.succeeded()) {
                throw new IllegalStateException(String.join("\n", result.errors()));
            }
            return result.rows().get(0).get("who");
        }
    }

    @Test
    void resolvesChildrenBesideAUrlOrAStream() throws Exception {
        try (URLClassLoader application = webApplication();
                Engine engine = new Engine(application);
                InputStream stream = new ByteArrayInputStream(daily().xml().getBytes(StandardCharsets.UTF_8))) {
            for (FlowFile job : List.of(
                    engine.load(application.getResource("etl/daily.kjb")),
                    engine.load(stream, "classpath:etl/made.kjb"))) {
                RunResult result = engine.run(job, new RunOptions().parameter("WHO", "Bo"));
                assertEquals("[[0, Bo]]", result.rows().toString(), result.errors()::toString);
            }
        }
    }

    @Test
    void feedsAndTakesRows() throws Exception {
        try (Engine engine = new Engine()) {
            FlowFile transformation = engine.load(greeting().saveIn(folder));

            List<Object> numbers = new ArrayList<>();
            engine.run(
                    transformation,
                    new RunOptions()
                            .feed("in", Schema.of(Field.of("n", ValueType.INTEGER)), List.of(List.of(1L), List.of(2L)))
                            .take("out", row -> numbers.add(row.get("n"))));

            assertEquals(List.of(1L, 2L), numbers);
            RunResult mistyped = engine.run(transformation, new RunOptions().take("uot", _ -> {}));
            assertEquals(RunResult.Outcome.REFUSED, mistyped.outcome());
        }
    }

    @Test
    void listsParametersAndRefusesMissingAndUnknownOnes() throws Exception {
        try (Engine engine = new Engine()) {
            FlowFile file = engine.load(greeting().parameter("DAY", "monday").saveIn(folder));
            assertEquals(
                    List.of(new FlowFile.Parameter("WHO", "", ""), new FlowFile.Parameter("DAY", "monday", "")),
                    file.parameters());
            assertEquals(
                    List.of("The parameter WHO has no value.", "The file declares no parameter HOW."),
                    engine.run(file, new RunOptions().parameter("HOW", "x").strictParameters())
                            .errors());
        }
    }

    @Test
    void handsADataSourceToTheStepsOfChildren() throws Exception {
        JdbcDataSource pool = new JdbcDataSource();
        pool.setURL("jdbc:h2:mem:");
        new Ktr()
                .step("ask", "TableInput", "<connection>sales</connection><sql>SELECT 42</sql>")
                .step("result", "RowsToResult", "")
                .hops("ask", "result")
                .saveIn(folder);
        Path job = new Kjb()
                .entry("call", "TRANS", "<filename>main.ktr</filename>")
                .saveIn(folder);
        assertEquals(
                "[[42]]",
                Trial.run(job, new RunOptions().dataSource("sales", pool))
                        .succeeded()
                        .result()
                        .rows()
                        .toString());
    }

    @Test
    void reportsProgressAndCancelsOnClosing() throws Exception {
        new Ktr().step("rows", "RowGenerator", "<limit>999999999999999</limit>").saveIn(folder);
        Path file = new Kjb()
                .entry("endless", "TRANS", "<filename>main.ktr</filename>")
                .saveIn(folder);
        Set<Thread> threads = Leaks.threads();
        BlockingQueue<Long> rowsSoFar = new LinkedBlockingQueue<>();
        BlockingQueue<RunResult.Outcome> outcomes = new LinkedBlockingQueue<>();
        try (Engine engine = new Engine()) {
            FlowFile job = engine.load(file);

            Run run = engine.start(job, new RunOptions().listener(new RunListener() {
                        @Override
                        public void progress(FlowFile transformation, List<StepCounters> steps) {
                            rowsSoFar.add(steps.get(0).written());
                        }
                    }));
            run.completion().thenAccept(result -> outcomes.add(result.outcome()));

            assertEquals(0, outcomes.size(), "after " + rowsSoFar.take() + " rows");
        }
        assertEquals(RunResult.Outcome.CANCELLED, outcomes.take());
        Leaks.assertNoThreadsBut(threads);
    }

    @Test
    void keepsSixteenConcurrentRunsApart() throws Exception {
        Files.writeString(
                Files.createDirectory(folder.resolve("parts")).resolve("greet.ktr"),
                greeting().xml());
        String set = "<replacevars>Y</replacevars><fields><field><variable_name>WHO</variable_name>"
                + "<variable_value>${WHO}!</variable_value><variable_type>JVM</variable_type></field></fields>";
        Kjb job = new Kjb()
                .parameter("WHO", "")
                .entry("set", "SET_VARIABLES", set)
                .entry("meet", "DELAY", "<maximumTimeout>1</maximumTimeout>")
                .entry("greet", "TRANS", "<filename>parts/greet.ktr</filename>");
        CountDownLatch allHaveSet = new CountDownLatch(16);
        Timekeeper meeting = new Timekeeper() {
            @Override
            public long millis() {
                return 0;
            }

            @Override
            public void sleep(long milliseconds) throws InterruptedException {
                allHaveSet.countDown();
                allHaveSet.await();
            }
        };
        try (Engine engine = new Engine()) {
            FlowFile file = engine.load(job.saveIn(folder));
            List<Run> runs = IntStream.range(0, 16)
                    .mapToObj(i -> engine.start(
                            file,
                            new RunOptions()
                                    .parameter("WHO", "caller " + i)
                                    .clock(meeting)
                                    .level(LogLevel.ERROR)))
                    .toList();
            for (int i = 0; i < runs.size(); i++) {
                assertEquals(
                        "caller " + i + "!", runs.get(i).await().rows().get(0).get("who"));
            }
        }
        assertNull(System.getProperty("WHO"));
    }
}
