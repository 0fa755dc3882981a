package org.samovar.tests.job;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Run;
import org.samovar.engine.RunListener;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.tests.kit.FakeClock;
import org.samovar.tests.kit.Kjb;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Region;
import org.samovar.tests.kit.Trial;

@Timeout(60)
class ScheduleTest {
    @TempDir
    Path folder;

    private Region before;

    @BeforeEach
    void enterBerlin() {
        before = new Region(Locale.US, TimeZone.getTimeZone("Europe/Berlin")).enter();
    }

    @AfterEach
    void leaveBerlin() {
        before.enter();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1 | <intervalMinutes>90</intervalMinutes><intervalSeconds>5</intervalSeconds> | 2024-01-31T09:00 | 2024-01-31T10:30:05 2024-01-31T12:00:10 2024-01-31T13:30:15
        2 | <hour>9</hour><minutes>0</minutes> | 2024-01-31T09:00 | 2024-02-01T09:00 2024-02-02T09:00 2024-02-03T09:00
        2 | <hour>2</hour><minutes>30</minutes> | 2024-03-30T00:00 | 2024-03-30T02:30 2024-03-31T03:30 2024-04-01T02:30
        2 | <hour>2</hour><minutes>30</minutes> | 2024-10-26T12:00 | 2024-10-27T02:30 2024-10-28T02:30 2024-10-29T02:30
        3 | <weekDay>0</weekDay><hour>23</hour> | 2024-01-31T09:00 | 2024-02-04T23:00 2024-02-11T23:00 2024-02-18T23:00
        4 | <DayOfMonth>31</DayOfMonth><hour>12</hour> | 2024-01-31T09:00 | 2024-01-31T12:00 2024-02-29T12:00 2024-03-31T12:00
        """)
    void repeatsAtItsTimesUntilTheJobIsStopped(int type, String settings, String start, String times)
            throws IOException {
        FakeClock clock = new FakeClock(start);
        List<String> starts = new ArrayList<>();
        Kjb job = new Kjb()
                .parameter("N", "0")
                .schedule("<repeat>Y</repeat>" + Ktr.tag("schedulerType", type) + settings)
                .entry(
                        "third?",
                        "EVAL",
                        Ktr.tag(
                                "script",
                                "var n = parent_job.getVariable('N') * 1 + 1; parent_job.setVariable('N', n); n == 3"))
                .entry("stop", "ABORT", "")
                .hops("START", ">", "third?", "+>", "stop");
        Trial.run(job.saveIn(folder), new RunOptions().clock(clock).listener(new RunListener() {
                    @Override
                    public void entryStarted(FlowFile file, String entry, int copy) {
                        if (entry.equals("third?")) {
                            starts.add(clock.now().toLocalDateTime().toString());
                        }
                    }
                }));
        assertEquals(times, String.join(" ", starts));
    }

    @Test
    void cancellingEndsTheWait() throws Exception {
        Kjb job = new Kjb()
                .schedule("<repeat>Y</repeat><schedulerType>1</schedulerType><intervalMinutes>600</intervalMinutes>")
                .entry("make", "CREATE_FILE", Ktr.tag("filename", folder.resolve("made")));
        CountDownLatch sleeping = new CountDownLatch(1);
        try (Engine engine = new Engine()) {
            Run run = engine.start(engine.load(job.saveIn(folder)), new RunOptions().log((_, _, message) -> {
                        if (message.startsWith("Sleeping")) {
                            sleeping.countDown();
                        }
                    }));
            sleeping.await();
            run.cancel();
            assertEquals(RunResult.Outcome.CANCELLED, run.await().outcome());
        }
        assertFalse(Files.exists(folder.resolve("made")));
    }
}
