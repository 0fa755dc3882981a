package org.samovar.tests.outside;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The step of examples/step, in each way of running a file. The workbench tests have it in Spoon. */
@ExtendWith(Examples.Built.class)
class OutsideStepTest {
    private static final String CAPTURE = "-capture=rows.jsonl";

    @TempDir
    Path folder;

    private Path jar;
    private Path scores;

    @BeforeEach
    void findTheExample(Examples examples) {
        jar = examples.file("step/target/clamp.jar");
        scores = examples.file("step/scores.ktr");
    }

    @Test
    void runsOnAPlainClassPath(Examples examples) throws Exception {
        String classPath = examples.file("lean/target/embedding.jar") + File.pathSeparator + jar;
        Output.ofJava(0, folder, "-cp", classPath, "com.example.embedding.Main", scores)
                .has("[0]\n[null]\n[42]\n")
                .has("score = 100");
    }

    @Test
    void runsInPanOnceItIsInDropins() throws Exception {
        Path home = install();
        Output.of(3, folder, home.resolve("pan.sh"), "-file=" + scores).has("its type, Clamp, is unknown.");
        Files.copy(jar, home.resolve("dropins/clamp.jar"));
        Output.of(0, folder, home.resolve("pan.sh"), "-file=" + scores, CAPTURE);
        assertClamped();
    }

    @Test
    void runsUnderEquinoxFromDropins() throws Exception {
        Path home = install();
        Files.copy(jar, home.resolve("dropins/clamp.jar"));
        runUnderEquinox(home);
    }

    @Test
    void runsUnderEquinoxAsABundle() throws Exception {
        Path home = install();
        Files.copy(jar, home.resolve("plugins/clamp.jar"));
        Files.writeString(
                home.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info"),
                "com.example.clamp,1.0.0,plugins/clamp.jar,4,false\n",
                StandardOpenOption.APPEND);
        runUnderEquinox(home);
    }

    private void runUnderEquinox(Path home) throws IOException, InterruptedException {
        Path plugins = home.resolve("plugins");
        Path launcher = plugins.resolve(
                Examples.names(plugins, "org\\.eclipse\\.equinox\\.launcher_.*").getFirst());
        Output.ofJava(0, folder, "-jar", launcher, "-application", "org.samovar.cli.pan", "-file=" + scores, CAPTURE);
        assertClamped();
    }

    private void assertClamped() throws IOException {
        assertEquals(List.of("[0]", "[null]", "[42]"), rowsOf("Passed"));
        assertEquals(List.of("[100]"), rowsOf("Rejected"));
    }

    private List<String> rowsOf(String step) throws IOException {
        return Files.readAllLines(folder.resolve("rows.jsonl")).stream()
                .filter(line -> line.startsWith("{\"step\":\"" + step + "\",\"row\""))
                .map(line ->
                        line.substring(line.indexOf('['), line.length() - 1).replace("\"", ""))
                .toList();
    }

    /** Under a name with a space. */
    private Path install() throws IOException {
        Path home = folder.resolve("Samovar ETL");
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("samovar.products")))) {
            Path pan = files.filter(file -> file.endsWith("pan.sh")).findFirst().orElseThrow();
            PathUtils.copyDirectory(pan.getParent(), home, StandardCopyOption.COPY_ATTRIBUTES);
        }
        return home;
    }
}
