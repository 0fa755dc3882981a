package org.samovar.tests.job;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Debugger;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Hold;
import org.samovar.engine.Run;
import org.samovar.engine.RunListener;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;

@Timeout(60)
class DebuggerTest {

    private static final String LOG = "WRITE_TO_LOG";

    @TempDir
    Path folder;

    private final Engine engine = new Engine();
    private final BlockingQueue<Hold> holds = new LinkedBlockingQueue<>();
    private final List<String> started = new CopyOnWriteArrayList<>();
    private final RunOptions options = new RunOptions().log((_, _, _) -> {}).listener(new RunListener() {
        @Override
        public void entryStarted(FlowFile job, String entry, int copy) {
            started.add(entry);
        }
    });
    private Run run;

    @AfterEach
    void close() throws IOException {
        engine.close();
    }

    @Test
    void showsTheVariablesWithoutPasswordsAndThePreviousResult() throws Exception {
        Path rows = new Ktr()
                .rows("in", Schema.of(Field.of("who", ValueType.STRING)), List.of(List.of("Ann")))
                .step("out", "RowsToResult", "")
                .hops("in", "out")
                .saveIn(folder);
        options.variables(Map.of(
                "DB_PASSWORD",
                "open-sesame",
                "NOTE",
                "say open-sesame",
                "PIN_PW",
                "1",
                "FEED",
                "ftp://ann:tea@host/",
                "OLD",
                "Encrypted 2be98",
                "NO_PASSWORD",
                ""));
        start(
                new Kjb()
                        .parameter("DAY", "Monday")
                        .entry("rows", "TRANS", Ktr.tag("filename", rows))
                        .entry("tell", LOG, "")
                        .saveIn(folder),
                "tell");
        Hold hold = next("tell");
        assertEquals(List.of("START", "rows"), started);
        assertEquals(
                List.of("Monday", "********", "say ********", "********", "********", "********", ""),
                Stream.of("DAY", "DB_PASSWORD", "NOTE", "PIN_PW", "FEED", "OLD", "NO_PASSWORD")
                        .map(hold.variables()::get)
                        .toList());
        assertTrue(hold.previous().success());
        assertEquals("[[Ann]]", hold.previous().rows().toString());
        hold.resume();
        hold.step();
        assertEnds(RunResult.Outcome.SUCCEEDED);
    }

    @Test
    void stepsOverIntoAndOutOfSubJobs() throws Exception {
        String call = call(new Kjb().entry("inner", LOG, ""));
        start(
                new Kjb()
                        .entry("first", "JOB", call)
                        .entry("second", "JOB", call)
                        .entry("after", LOG, "")
                        .entry("last", LOG, "")
                        .saveIn(folder),
                "first");
        next("first").step();
        next("second").stepInto();
        next("START").step();
        next("inner").step();
        next("after").resume();
        assertEnds(RunResult.Outcome.SUCCEEDED);
    }

    @Test
    void aBreakpointInASubJobEndsAStepOverIt() throws Exception {
        start(
                new Kjb()
                        .entry("call", "JOB", call(new Kjb().entry("inner", LOG, "")))
                        .entry("after", LOG, "")
                        .saveIn(folder),
                "call",
                "inner");
        next("call").step();
        Hold inner = next("inner");
        assertEquals(
                Optional.of(folder.resolve("sub/main.kjb")),
                inner.job().location().localPath());
        inner.resume();
        assertEnds(RunResult.Outcome.SUCCEEDED);
    }

    @Test
    void holdsEachParallelBranchOnItsOwn() throws Exception {
        start(
                new Kjb()
                        .entry("call", "JOB", call(fork()))
                        .entry("after", LOG, "")
                        .saveIn(folder),
                "fork");
        next("fork").step();
        Map<String, Hold> both =
                Stream.of(holds.take(), holds.take()).collect(Collectors.toMap(Hold::entry, hold -> hold));
        both.get("left").step();
        Hold further = next("further");
        assertTrue(both.get("right").isHeld());
        assertFalse(started.contains("right"));
        both.get("right").resume();
        further.step();
        next("after").resume();
        assertEnds(RunResult.Outcome.SUCCEEDED);
    }

    @Test
    void cancellingEndsHeldBranchesWithoutRunningTheirEntries() throws Exception {
        start(
                new Kjb()
                        .entry("call", "JOB", call(fork()))
                        .entry("after", LOG, "")
                        .saveIn(folder),
                "left",
                "right");
        List<Hold> both = List.of(holds.take(), holds.take());
        run.cancel();
        assertEnds(RunResult.Outcome.CANCELLED);
        assertEquals(List.of("START", "call", "START", "fork"), started);
        assertFalse(both.stream().anyMatch(Hold::isHeld));
    }

    @Test
    void holdsAJobThatAStepRuns() throws Exception {
        start(
                new Ktr()
                        .step("in", "RowGenerator", "<limit>2</limit>")
                        .step(
                                "call",
                                "JobExecutor",
                                call(new Kjb().entry("inner", LOG, "")) + "<group_size>1</group_size>")
                        .hops("in", "call")
                        .saveIn(folder),
                "inner");
        next("inner").resume();
        next("inner");
        run.cancel();
        assertEnds(RunResult.Outcome.CANCELLED);
    }

    private static Kjb fork() {
        return new Kjb()
                .entry("fork", LOG, "<parallel>Y</parallel>")
                .entry("left", LOG, "")
                .entry("further", LOG, "")
                .entry("right", LOG, "")
                .hops("START", ">", "fork", ">", "left", ">", "further")
                .hops("fork", ">", "right");
    }

    private String call(Kjb job) throws IOException {
        return Ktr.tag("filename", job.saveIn(folder.resolve("sub")));
    }

    private void start(Path file, String... breakpoints) {
        run = engine.start(engine.load(file), options.debugger(new Debugger() {
            @Override
            public boolean hasBreakpoint(FlowFile job, String entry, int copy) {
                return Set.of(breakpoints).contains(entry);
            }

            @Override
            public void held(Hold hold) {
                holds.add(hold);
            }
        }));
    }

    private Hold next(String entry) throws InterruptedException {
        Hold hold = holds.take();
        assertEquals(entry, hold.entry());
        return hold;
    }

    private void assertEnds(RunResult.Outcome outcome) throws InterruptedException {
        assertEquals(outcome, run.await().outcome());
        assertEquals(List.of(), List.copyOf(holds));
    }
}
