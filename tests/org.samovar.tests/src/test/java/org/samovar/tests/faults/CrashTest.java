package org.samovar.tests.faults;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.core.file.OutputClaims;
import org.samovar.engine.Engine;
import org.samovar.engine.Run;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;
import org.samovar.tests.kit.Jvm;
import org.samovar.tests.kit.Ktr;
import org.samovar.tests.kit.Leaks;
import org.samovar.tests.kit.Trial;

/** Faults that hit a run while it writes every kind of file. */
@EnabledOnOs(OS.LINUX)
class CrashTest {
    /** A workbook holds the time of its making, which compresses differently. */
    private static final int SIZE_TOLERANCE = 16;

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void prepare() throws IOException {
        site = new Site(folder, FileOutput.values());
    }

    @Test
    void aKillLeavesEachFileOldOrWhole() throws Exception {
        Path file = site.writingAll(Site.reading(site.input()));
        long span;
        try (Jvm whole = site.start(site.command(file))) {
            long started = awaitFirstStage(whole);
            assertEquals(0, whole.awaitExit(), whole.log());
            span = System.nanoTime() - started;
        }
        Map<FileOutput, Long> sizes = new EnumMap<>(FileOutput.class);
        for (FileOutput output : FileOutput.values()) {
            sizes.put(output, site.size(output));
        }
        Random random = new Random(8);
        int killed = 0;
        for (int trial = 0; trial < Integer.getInteger("kills", 5); trial++) {
            site.reset();
            try (Jvm pan = site.start(site.command(file))) {
                awaitFirstStage(pan);
                pan.process().waitFor(trial == 0 ? 0 : random.nextLong(span), TimeUnit.NANOSECONDS);
                pan.process().destroyForcibly();
                int exit = pan.awaitExit();
                killed += exit == 0 ? 0 : 1;
                for (FileOutput output : FileOutput.values()) {
                    boolean whole = Math.abs(site.size(output) - sizes.get(output)) <= SIZE_TOLERANCE;
                    assertTrue(
                            whole || exit != 0 && (site.isUntouched(output) || output == FileOutput.APPENDED),
                            output.file());
                }
            }
            assertPrivate(site.out());
            assertPrivate(site.temporary());
            site.assertNextRunSucceeds();
            long appended = site.size(FileOutput.APPENDED) - sizes.get(FileOutput.APPENDED);
            assertTrue(appended == 0 || appended == sizes.get(FileOutput.TEXT), "Appended: " + appended);
        }
        assertTrue(killed > 0);
    }

    @Test
    void theNextRunTakesBackAnAppendThatAKillTore() throws Exception {
        Path target = site.out().resolve(FileOutput.APPENDED.file());
        long before = Files.size(target);
        Ktr large = Site.reading(Collections.nCopies(100, site.input()).toArray(Path[]::new));
        FileOutput.APPENDED.addTo(large, "read", site.out());
        try (Jvm pan = site.start(site.command(large.saveIn(folder)))) {
            while (Files.size(target) == before && pan.process().isAlive()) {
                Thread.onSpinWait();
            }
            pan.process().destroyForcibly().waitFor();
        }
        long left = Files.size(target) - before;
        site.assertNextRunSucceeds();
        long once = site.size(FileOutput.TEXT);
        assertEquals(before + once + (left == 100 * once ? left : 0), Files.size(target));
    }

    @Test
    void aNewFileIsPrivateUntilItIsPublished() throws IOException {
        Path target = folder.resolve("tmp/new.txt");
        new FileChanges(new OutputClaims(new HashSet<>())).write(Location.of(target), false, false, _ -> {
            Path stage = site.temporary().toFile().listFiles()[0].toPath();
            assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(stage)));
        });
        assertEquals(Files.getPosixFilePermissions(site.input()), Files.getPosixFilePermissions(target));
    }

    @Test
    void aScriptThatRunsOutOfMemoryFailsTheRun() throws Exception {
        String script = "var hoard = []; while (id == 20000) { hoard.push(new java.lang.StringBuilder(100000)); }";
        Ktr ktr = Site.reading(site.input())
                .step(
                        "script",
                        "ScriptValueMod",
                        "<jsScripts><jsScript><jsScript_type>0</jsScript_type>" + Ktr.tag("jsScript_script", script)
                                + "</jsScript></jsScripts>")
                .hops("read", "script");
        try (Jvm pan = site.start(site.command(site.writingAll(ktr), "-Xmx128m"))) {
            assertEquals(1, pan.awaitExit(), pan.log());
            assertTrue(pan.log().contains("ran out of memory"), pan.log());
        }
        site.assertUntouched();
        site.assertNextRunSucceeds();
    }

    @Test
    void anInputThatCannotBeReadFailsTheRun() throws IOException {
        // It opens like any file, and the kernel fails the first read, also for root.
        Path unreadable = Files.createSymbolicLink(folder.resolve("bad.csv"), Path.of("/proc/self/mem"));
        Trial trial = Trial.run(site.writingAll(Site.reading(site.input(), unreadable)), new RunOptions());
        assertEquals(RunResult.Outcome.FAILED, trial.result().outcome());
        assertTrue(trial.log().contains("bad.csv"), trial::log);
        site.assertUntouched();
        site.assertNextRunSucceeds();
    }

    @Test
    @Timeout(300)
    void aCancelLeavesAllFilesOldOrAllNew() throws Exception {
        Path file = site.writingAll(Site.reading(site.input()));
        Set<Thread> before = Leaks.threads();
        Set<RunResult.Outcome> seen = new HashSet<>();
        try (Engine engine = new Engine()) {
            // The points are spread from before the first batch to after the last step has ended.
            for (int events : new int[] {0, 1, 2, 3, 5, 8, 13, 21, 30, 40, 50, 60, 70, 80, 85, 90, 1000}) {
                site.reset();
                CountDownLatch point = new CountDownLatch(events);
                Run run = engine.start(
                        engine.load(file),
                        new RunOptions().rows((_, _, _) -> point.countDown()).log((_, _, _) -> point.countDown()));
                run.completion()
                        .thenRun(() -> LongStream.range(0, point.getCount()).forEach(_ -> point.countDown()));
                point.await();
                run.cancel();
                RunResult.Outcome outcome = run.await().outcome();
                seen.add(outcome);
                for (FileOutput output : FileOutput.values()) {
                    assertEquals(
                            outcome == RunResult.Outcome.CANCELLED, site.isUntouched(output), output + " at " + events);
                }
                site.assertNothingLeft();
            }
        }
        assertEquals(Set.of(RunResult.Outcome.CANCELLED, RunResult.Outcome.SUCCEEDED), seen);
        Leaks.assertNoThreadsBut(before);
    }

    private long awaitFirstStage(Jvm pan) throws InterruptedException {
        while (site.out().toFile().list().length == FileOutput.values().length
                && pan.process().isAlive()) {
            Thread.sleep(1);
        }
        return System.nanoTime();
    }

    /** A file that is about to take its target's place has that one's permissions already. */
    private static void assertPrivate(Path place) throws IOException {
        try (Stream<Path> all = Files.walk(place)) {
            List<Path> open = new ArrayList<>();
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                boolean isOutput = Stream.of(FileOutput.values()).anyMatch(output -> file.endsWith(output.file()));
                if (!isOutput && Files.getPosixFilePermissions(file).size() > 2) {
                    open.add(file);
                }
            }
            assertTrue(open.size() <= 1, open::toString);
        }
    }
}
