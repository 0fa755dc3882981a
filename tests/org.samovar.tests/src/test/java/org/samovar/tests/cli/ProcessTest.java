package org.samovar.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.cli.Pan;
import org.samovar.tests.kit.Ktr;

/** What only a process of its own can show: signals, and the terminal. Its transformation never ends. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest {
    private static final String ERASE_LINE = "\r\033[K";

    @TempDir
    Path folder;

    private final StringBuilder output = new StringBuilder();
    private List<String> command;
    private Process process;

    @BeforeEach
    void save() throws IOException {
        Files.writeString(folder.resolve("out.txt"), "as it was");
        Ktr ktr = new Ktr()
                .step("ticks", "RowGenerator", "<never_ending>Y</never_ending><interval_in_ms>100</interval_in_ms>")
                .step("show", "WriteToLog", "<loglevel>log_level_basic</loglevel><logmessage>tick</logmessage>")
                .copyingRows()
                .hops("ticks", "show");
        command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                Pan.class.getName(),
                "-file="
                        + Transformations.writing(ktr, "show", folder.resolve("out"))
                                .saveIn(folder));
    }

    @AfterEach
    void endProcess() {
        if (process != null) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    @Test
    void cancelsAndCleansUpOnSigterm() throws Exception {
        start(command);
        // More than enough rows for a terminal to have shown progress.
        readUntil("Linenr 20");
        process.toHandle().destroy();
        assertEquals(143, finish());
        assertTrue(output.toString().contains("The run was cancelled."), output::toString);
        assertFalse(output.toString().contains("\033"), output::toString);
    }

    @Test
    void keepsProgressApartFromTheLogOnATerminalUntilCtrlC() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/script")), "script provides the terminal");
        // A build that runs in the background has inherited the order to ignore Ctrl+C.
        start(List.of(
                "/usr/bin/script",
                "-qec",
                "exec env --default-signal=INT '" + String.join("' '", command) + "'",
                "/dev/null"));
        readUntil("\\d+ rows  \\d+ rows/s");
        readUntil("Linenr");
        process.getOutputStream().write('C' - '@');
        process.getOutputStream().flush();
        assertEquals(130, finish());
        for (String line : output.toString().split("\r\n")) {
            String visible = line.substring(line.contains(ERASE_LINE) ? line.lastIndexOf(ERASE_LINE) + 4 : 0);
            assertTrue(visible.isEmpty() || visible.matches("\\d{4}/\\S+ \\S+ - \\P{Cntrl}+"), visible);
        }
    }

    private void start(List<String> words) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().put("TERM", "xterm");
        process = builder.start();
    }

    private void readUntil(String expected) throws IOException {
        Pattern pattern = Pattern.compile(expected);
        int from = output.length();
        while (!pattern.matcher(output).find(from)) {
            int next = process.getInputStream().read();
            assertTrue(next >= 0, output::toString);
            output.append((char) next);
        }
    }

    /** Checks that the output file is untouched and no staged one is left, and returns the exit code. */
    private int finish() throws IOException, InterruptedException {
        output.append(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        int exit = process.waitFor();
        assertEquals(Set.of("main.ktr", "out.txt"), Set.of(folder.toFile().list()));
        assertEquals("as it was", Files.readString(folder.resolve("out.txt")));
        return exit;
    }
}
