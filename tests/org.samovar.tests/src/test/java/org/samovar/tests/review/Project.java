package org.samovar.tests.review;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.samovar.cli.datatest.Bench;
import org.samovar.cli.datatest.Pinning;
import org.samovar.engine.Engine;
import org.samovar.engine.RunOptions;
import org.samovar.tests.cli.PanRun;
import org.samovar.tests.kit.Region;
import org.samovar.tests.kit.Trial;

/** A folder of transformations and their tests. */
record Project(Path folder) {
    private static final Path SAMPLES = Path.of("../../samples");

    Project withSamples() throws IOException {
        try (Stream<Path> files = Files.walk(SAMPLES)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(SAMPLES.relativize(file)));
            }
        }
        return this;
    }

    Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    void edit(String name, String old, String replacement) throws IOException {
        write(name, replaced(Files.readString(folder.resolve(name)), old, replacement));
    }

    static String replaced(String text, String old, String replacement) {
        assertTrue(text.contains(old), old);
        return text.replace(old, replacement);
    }

    /** Gives the text of the new test, which is named after the file and the step. */
    String pin(String file, String step, boolean alone, int rows) throws IOException, InterruptedException {
        Region before = Region.fixed().enter();
        try (Engine engine = new Engine(Trial.STEPS, getClass().getClassLoader())) {
            Bench bench = new Bench(
                    engine,
                    Trial.STEPS,
                    _ -> new RunOptions()
                            .variables(Map.of("java.io.tmpdir", folder.toString()))
                            .log((_, _, _) -> {}));
            String text = new Pinning(bench, engine.load(folder.resolve(file)), Map.of(), Map.of())
                    .pin(step, alone, rows)
                    .text();
            write(file + "." + step.replace('/', '-') + (alone ? ".alone" : "") + ".datatest", text);
            return text;
        } finally {
            before.enter();
        }
    }

    /** Runs the lines as a test of main.ktr. */
    PanRun test(String lines) throws IOException {
        return PanRun.of(
                "-test",
                write("a.datatest", "samovar data test 1\ntransformation main.ktr\n" + lines)
                        .toString());
    }

    PanRun testAll() {
        return PanRun.of("-test", "-file=" + folder);
    }
}
