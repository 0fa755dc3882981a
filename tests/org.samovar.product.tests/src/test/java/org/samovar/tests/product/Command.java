package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A process in an environment as bare as cron's: no home and no locale. */
final class Command {
    private final ProcessBuilder builder;
    private final Path folder;

    record Result(int exitCode, String output) {
        Result exitedWith(int expected) {
            assertEquals(expected, exitCode, output);
            return this;
        }

        Result printed(String text) {
            assertTrue(output.contains(text), output);
            return this;
        }

        List<String> linesStarting(String prefix) {
            return output.lines().filter(line -> line.startsWith(prefix)).toList();
        }
    }

    Command(Path folder, List<String> program) {
        this.folder = folder;
        builder = new ProcessBuilder(new ArrayList<>(program))
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().retainAll(List.of("PATH"));
        with("JAVA_HOME", System.getProperty("java.home"));
        with("KETTLE_HOME", folder);
    }

    Command with(String variable, Object value) {
        builder.environment().put(variable, value.toString());
        return this;
    }

    /** Lets it open windows, whichever user it runs as, on a screen apart from that of the workbench tests. */
    Command onScreen() throws IOException {
        String keys = System.getenv("SAMOVAR_TEST_XAUTHORITY");
        if (keys != null) {
            with("XAUTHORITY", Files.write(folder.resolve("Xauthority"), Files.readAllBytes(Path.of(keys))));
        }
        return with(
                        "DISPLAY",
                        Objects.requireNonNull(
                                System.getenv("SAMOVAR_TEST_DISPLAY"), "There is no screen: use tests/run."))
                .with("GDK_BACKEND", "x11")
                .with("NO_AT_BRIDGE", 1);
    }

    /** Gives it a home, in which Equinox and SWT write, and a JVM that starts quickly. */
    Command atHome(Path home, String... options) {
        String quoted = Stream.concat(Stream.of("-Duser.home=" + home), Stream.of(options))
                .collect(Collectors.joining("' '", "'", "'"));
        return with("HOME", home).with("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 " + quoted);
    }

    /** Copies a transformation of the test resources into the working folder, and names it by a relative path. */
    Command file(String name) throws IOException {
        copy(name, folder);
        builder.command().add("-file=" + name);
        return this;
    }

    static Path copy(String resource, Path folder) throws IOException {
        try (InputStream in = Command.class.getResourceAsStream("/" + resource)) {
            return Files.write(folder.resolve(resource), in.readAllBytes());
        }
    }

    Result run(String... arguments) throws IOException, InterruptedException {
        builder.command().addAll(List.of(arguments));
        Path output = Files.createTempFile("samovar", ".log");
        Process process = builder.redirectOutput(output.toFile()).start();
        try {
            boolean ended = process.waitFor(5, TimeUnit.MINUTES);
            assertTrue(ended, "The process hangs:\n" + Files.readString(output));
            return new Result(process.exitValue(), Files.readString(output));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            Files.delete(output);
        }
    }

    /** Runs successfully and returns the rows of a step, as JSON arrays. */
    List<String> rowsOf(String step, String... arguments) throws IOException, InterruptedException {
        builder.command().add("-capture=rows.jsonl");
        run(arguments).exitedWith(0);
        String prefix = "{\"step\":\"" + step + "\",\"row\":";
        return Files.readAllLines(folder.resolve("rows.jsonl")).stream()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length(), line.length() - 1))
                .toList();
    }
}
