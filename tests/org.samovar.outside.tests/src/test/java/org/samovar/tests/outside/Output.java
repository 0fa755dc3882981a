package org.samovar.tests.outside;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** What a program printed. */
record Output(String text) {
    /** Runs a command in a folder, which is also its Kettle home and cache. */
    static Output of(int exitCode, Path folder, Object... command) throws IOException, InterruptedException {
        Path log = Files.createTempFile(folder, "output", ".log");
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.of(command).map(Object::toString).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("KETTLE_HOME", folder.toString());
        builder.environment().put("SAMOVAR_CACHE", folder.toString());
        Process process = builder.start();
        try {
            assertTrue(process.waitFor(10, TimeUnit.MINUTES), "The process hangs");
            String text = Files.readString(log);
            assertEquals(exitCode, process.exitValue(), text);
            return new Output(text);
        } finally {
            process.destroyForcibly();
        }
    }

    static Output ofJava(int exitCode, Path folder, Object... arguments) throws IOException, InterruptedException {
        List<Object> command = new ArrayList<>(List.of(arguments));
        command.addFirst("-XX:TieredStopAtLevel=1");
        command.addFirst(Path.of(System.getProperty("java.home"), "bin", "java"));
        return of(exitCode, folder, command.toArray());
    }

    Output has(String part) {
        assertTrue(text.contains(part), text);
        return this;
    }
}
