package org.samovar.tests.job;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.engine.FlowFile;
import org.samovar.engine.RunListener;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.engine.StepCounters;
import org.samovar.engine.log.LogLevel;
import org.samovar.tests.kit.FakeClock;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Trial;

/** How a job finds and calls its children. */
class ChildrenTest {
    @TempDir
    Path folder;

    private void child(String path, String message) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), saying(message).xml());
    }

    private static Ktr saying(String message) {
        return new Ktr()
                .step("one", "RowGenerator", "<limit>1</limit>")
                .step("say", "WriteToLog", Ktr.tag("logmessage", message))
                .hops("one", "say");
    }

    private Trial call(String settings) throws IOException {
        String xml =
                new Kjb().entry("call", "TRANS", settings).xml().replace("<job>", "<job><directory>/jobs</directory>");
        return Trial.run(
                Files.writeString(
                        Files.createDirectories(folder.resolve("jobs")).resolve("main.kjb"), xml),
                new RunOptions());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        jobs/load.ktr      | <filename>load.ktr</filename>
        jobs/load.ktr      | <filename>${Internal.Entry.Current.Directory}/load</filename>
        etl/load.ktr       | <filename>${Internal.Job.Filename.Directory}\\..\\etl\\load.ktr</filename>
        jobs/Parts/Load.ktr | <filename>${Internal.Entry.Current.Directory}/parts/load.ktr</filename>
        jobs/load.ktr      | <transname>load</transname><directory>${Internal.Entry.Current.Directory}</directory>
        jobs/load.ktr      | <transname>load</transname>
        common/load.ktr    | <transname>load</transname><directory>/common</directory>
        jobs/load.ktr      | <transname>load</transname><directory>/common</directory>
        """)
    void findsAChildAsProjectsNameIt(String path, String settings) throws IOException {
        child(path, "found it");
        assertTrue(call(settings).succeeded().log().contains("found it"));
    }

    @Test
    void saysWhereItLooked() throws IOException {
        Trial trial = call("<filename>absent.ktr</filename>");
        assertEquals(RunResult.Outcome.FAILED, trial.result().outcome());
        assertTrue(
                trial.result()
                        .errors()
                        .get(0)
                        .contains(folder.resolve("jobs/absent.ktr").toString()),
                trial::log);
    }

    @Test
    void loadsAChildOnceUnlessItChanges() throws IOException {
        child("load.ktr", "first");
        String call = "<filename>load.ktr</filename>";
        Kjb job = new Kjb()
                .entry("a", "TRANS", call)
                .entry("b", "TRANS", call)
                .entry(
                        "rewrite",
                        "WRITE_TO_FILE",
                        Ktr.tag("filename", folder.resolve("load.ktr"))
                                + Ktr.tag("content", saying("the second").xml()))
                .entry("c", "TRANS", call);
        Set<Object> models = Collections.synchronizedSet(Collections.newSetFromMap(new IdentityHashMap<>()));
        Trial trial = Trial.run(job.saveIn(folder), new RunOptions().listener(new RunListener() {
                    @Override
                    public void progress(FlowFile transformation, List<StepCounters> steps) {
                        models.add(transformation.model());
                    }
                }));
        assertTrue(trial.succeeded().log().contains("the second"));
        assertEquals(2, models.size());
        assertEquals(3, trial.result().steps().get(0).written());
    }

    @Test
    void refusesAJobThatCallsItself() throws IOException {
        Trial trial = Trial.run(
                new Kjb().entry("again", "JOB", "<filename>main.kjb</filename>").saveIn(folder), new RunOptions());
        assertTrue(trial.result().errors().get(0).contains("calls itself"), trial::log);
    }

    @Test
    void loopsWithoutGrowingTheStack() throws IOException {
        FakeClock clock = new FakeClock("2024-01-01T00:00");
        Path done = folder.resolve("done");
        Kjb job = new Kjb()
                .entry("wait", "DELAY", "<maximumTimeout>1</maximumTimeout>")
                .entry("done?", "FILE_EXISTS", Ktr.tag("filename", done))
                .hops("START", ">", "wait", ">", "done?", "->", "wait");
        long end = clock.millis() + 50_000_000;
        Trial.run(
                        job.saveIn(folder),
                        new RunOptions().level(LogLevel.ERROR).clock(clock).listener(new RunListener() {
                            @Override
                            public void entryStarted(FlowFile file, String entry, int copy) {
                                if (clock.millis() == end) {
                                    assertTrue(done.toFile().mkdir());
                                }
                            }
                        }))
                .succeeded();
        assertEquals(end, clock.millis());
    }
}
