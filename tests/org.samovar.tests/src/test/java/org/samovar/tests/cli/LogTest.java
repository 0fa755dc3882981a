package org.samovar.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.samovar.tests.kit.Ktr;

class LogTest {
    private static final String TIME = "\\d{4}/\\d\\d/\\d\\d \\d\\d:\\d\\d:\\d\\d";

    @TempDir
    Path folder;

    private String file(Ktr ktr) {
        return "-file=" + ktr.saveIn(folder);
    }

    private static Stream<String> withoutTimes(String log) {
        log.lines().forEach(line -> assertTrue(line.matches(TIME + " - .+ - .*"), line));
        return log.lines().map(line -> line.replaceFirst(TIME + " - ", ""));
    }

    @Test
    void hasTheLinesThatScriptsRead() {
        PanRun run = PanRun.of(file(Transformations.numbers("1", "2"))).exits(0);
        assertLinesMatch(
                Stream.of(
                        "Pan - Start of run.",
                        "main - Dispatching started.*",
                        "numbers.0 - Finished processing (I=0, O=0, R=0, W=2, U=0, E=0)",
                        "Pan - Finished!",
                        "Pan - Start=" + TIME + "\\.\\d{3}, Stop=" + TIME + "\\.\\d{3}",
                        "Pan - Processing ended after \\d+ seconds\\.",
                        "main -  ",
                        "main - Step numbers.0 ended successfully, processed 2 lines\\. \\( (-|\\d) lines/s\\)"),
                withoutTimes(run.out()));
        assertEquals("", run.err());
    }

    @Test
    void stampsLinesWithTheTime() {
        long before = Instant.now().getEpochSecond();
        String stamp = PanRun.of(file(Transformations.numbers("1"))).out().split(" - ")[0];
        long logged = LocalDateTime.parse(stamp, DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm:ss"))
                .toEpochSecond(ZoneOffset.UTC);
        assertTrue(before <= logged && logged <= Instant.now().getEpochSecond(), stamp);
    }

    @Test
    void marksErrorsAndSendsThemToStandardError() {
        PanRun run = PanRun.of(file(Transformations.numbers("many"))).exits(1).prints("Pan - Finished!", "E=1)");
        assertLinesMatch(
                Stream.of("numbers.0 - ERROR \\(version .+\\) : .*many.*", ">> rest >>"), withoutTimes(run.err()));
        assertFalse(run.out().contains("ERROR") || run.out().contains("successfully"), run.out());
    }

    @Test
    void startsEachLineOfAMessageAlike() {
        Ktr ktr = Transformations.numbers("1")
                .step("show", "WriteToLog", "<loglevel>log_level_basic</loglevel><logmessage>one\ntwo</logmessage>")
                .hops("numbers", "show");
        assertTrue(
                withoutTimes(PanRun.of(file(ktr)).out()).toList().containsAll(List.of("show.0 - one", "show.0 - two")));
    }

    @Test
    void showsOnlyWhatTheLevelAllows() {
        String file = file(Transformations.numbers("1"));
        PanRun.of(file, "-level=minimal")
                .prints("Logging is at level : Minimal", "Finished!")
                .lacks("numbers");
        assertEquals(new PanRun(0, "", ""), PanRun.of(file, "-level=Error"));
        assertEquals(new PanRun(1, "", ""), PanRun.of(file(Transformations.numbers("many")), "-level=Nothing"));
    }

    @Test
    void appendsBothStreamsToTheLogFile() throws IOException {
        Path log = folder.resolve("run.log");
        PanRun good = PanRun.of(file(Transformations.numbers("1")), "-logfile=" + log);
        assertEquals(good.out(), Files.readString(log));
        PanRun bad = PanRun.of(file(Transformations.numbers("zwölf")), "-log=" + log.toUri(), "-level=Error");
        assertEquals(good.out() + bad.complains("zwölf").err(), Files.readString(log));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-logfile=", "-capture="})
    void failsIfAFileCannotBeOpened(String option) {
        assertFailsWithoutOutput(option, folder.resolve("absent/file"));
        assertFailsWithoutOutput(option, folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-logfile=", "-capture="})
    @EnabledOnOs(OS.LINUX)
    void failsIfTheDiskIsFull(String option) {
        assertFailsWithoutOutput(option, Path.of("/dev/full"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-logfile=", "-capture="})
    void neverWritesOverTheTransformation(String option) throws IOException {
        Ktr ktr = Transformations.numbers("1");
        Path path = ktr.saveIn(folder);
        PanRun.of("-file=" + path, option + path).exits(1).complains("the file to run");
        PanRun.of("-file=" + path.toUri(), option + path).exits(1).complains("the file to run");
        assertEquals(ktr.xml(), Files.readString(path));
    }

    private void assertFailsWithoutOutput(String option, Path target) {
        Ktr ktr = Transformations.writing(Transformations.numbers("1"), "numbers", folder.resolve("out"));
        PanRun.of(file(ktr), option + target).exits(1).complains("Cannot write the file of " + option + target);
        assertFalse(Files.exists(folder.resolve("out.txt")));
    }
}
