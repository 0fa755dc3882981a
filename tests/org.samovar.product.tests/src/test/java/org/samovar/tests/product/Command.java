package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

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

    /** Copies a transformation of the test resources into the working folder, and names it by a relative path. */
    Command file(String name) throws IOException {
        try (InputStream in = Command.class.getResourceAsStream("/" + name)) {
            Files.copy(in, folder.resolve(name));
        }
        builder.command().add("-file=" + name);
        return this;
    }

    Result run(String... arguments) throws IOException, InterruptedException {
        builder.command().addAll(List.of(arguments));
        Path output = Files.createTempFile("samovar", ".log");
        Process process = builder.redirectOutput(output.toFile()).start();
        try {
            assertTrue(process.waitFor(5, TimeUnit.MINUTES), "The process hangs");
            return new Result(process.exitValue(), Files.readString(output));
        } finally {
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
