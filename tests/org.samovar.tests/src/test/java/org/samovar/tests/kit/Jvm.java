package org.samovar.tests.kit;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.samovar.cli.Kitchen;
import org.samovar.cli.Pan;

/** Pan or Kitchen in a process of its own. */
public final class Jvm implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 120;

    private final Process process;
    private final Path log;

    /** The log goes to a file, so that the process never waits for a reader. */
    public Jvm(List<String> command, Map<String, String> environment, Path log) throws IOException {
        this.log = log;
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** The command that runs a file. Arguments that start with -X or -D go to Java. */
    public static List<String> command(Path file, String... arguments) {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData"));
        Stream.of(arguments).filter(word -> word.matches("-[XD].*")).forEach(words::add);
        words.add((file.toString().endsWith(".kjb") ? Kitchen.class : Pan.class).getName());
        words.add("-file=" + file);
        Stream.of(arguments).filter(word -> !word.matches("-[XD].*")).forEach(words::add);
        return words;
    }

    public Process process() {
        return process;
    }

    public int awaitExit() throws IOException, InterruptedException {
        assertTrue(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS), "It hangs:\n" + log());
        return process.exitValue();
    }

    public String log() throws IOException {
        return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }
}
