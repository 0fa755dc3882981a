package org.samovar.tests.outside;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The published jars and poms, as an outside project meets them. */
@ExtendWith(Examples.Built.class)
class MavenJarsTest {
    private static final Path GROUP = Examples.STAGED.resolve("org/samovar");
    private static final String PART = "org\\.samovar\\..*";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"embedding", "lean"})
    void runsATransformationFromItsOwnJar(String project, Examples examples) throws Exception {
        run(0, examples.file(project)).has("[Assam, 200]\n[Darjeeling, 60]\n[Nilgiri, 45]\n");
    }

    @Test
    void oneDependencyBringsTheLibrariesOfAllParts(Examples examples) throws Exception {
        Path file = Files.copy(Examples.resource("all-parts.ktr"), folder.resolve("all-parts.ktr"));
        run(0, examples.file("embedding"), file).has("Assam, 7, ASSAM7]");
        assertTrue(Files.exists(folder.resolve("teas.xlsx")));
        run(0, examples.file("embedding"), Examples.resource("lone-sql.ktr"));
    }

    @Test
    void bringsTheReleasesThatTheProductIsTestedWith(Examples examples) throws IOException {
        String target = Files.readString(Examples.ROOT.resolve("targetplatform/samovar.target"));
        List<String> artifacts = artifacts(examples, ".*");
        List<String> jars = Examples.names(examples.file("embedding/target/lib"), ".*");
        List<String> expected = Pattern.compile("<artifactId>(.*?)</artifactId>\\s*<version>(.*?)<")
                .matcher(target)
                .results()
                .filter(library -> artifacts.contains(library.group(1)))
                .map(library -> library.group(1) + "-" + library.group(2) + ".jar")
                .toList();
        assertFalse(expected.isEmpty());
        assertEquals(
                List.of(), expected.stream().filter(jar -> !jars.contains(jar)).toList(), jars::toString);
    }

    @Test
    void refusesAFileThatNeedsAPartThatIsLeftOut(Examples examples) throws Exception {
        String needs = "needs org.samovar.database, which is not on the class path.";
        run(1, examples.file("lean"), Examples.resource("lone-sql.ktr")).has("its type, ExecSQL, " + needs);
        run(1, examples.file("lean"), Examples.resource("sql.kjb")).has("its type, SQL, " + needs);
    }

    @Test
    void partsTakeTheirLibrariesWithThem(Examples examples) throws IOException {
        String large = "(h2|poi|rhino|Saxon|httpclient5|json-path|org\\.samovar\\.("
                + String.join("|", Examples.LEFT_OUT) + "))-.*";
        assertNotEquals(List.of(), Examples.names(examples.file("embedding/target/lib"), large));
        assertEquals(List.of(), Examples.names(examples.file("lean/target/lib"), large));
    }

    @Test
    void bringsNoLoggerAndNothingOfEclipseButEmf(Examples examples) throws IOException {
        assertEquals(
                List.of("org.eclipse.emf.common", "org.eclipse.emf.ecore", "slf4j-api", "slf4j-simple"),
                artifacts(examples, ".*(slf4j|logback|log4j-core|org\\.eclipse|osgi).*"),
                "The example itself asks for slf4j-simple");
    }

    @Test
    void publishesThePartsWithSourcesAndNothingElse(Examples examples) throws IOException {
        List<String> parts = artifacts(examples, PART);
        assertEquals(parts, Examples.names(GROUP, PART));
        assertEquals(List.of("samovar", "samovar-bom"), Examples.names(GROUP, "(?!" + PART + ").*"));
        String bom = Files.readString(published("samovar-bom", ".pom"));
        assertFalse(bom.replace("<groupId>org.samovar<", "").contains("<groupId>"), bom);
        for (String part : parts) {
            assertTrue(bom.contains("<artifactId>" + part + "<"), part);
            String pom = Files.readString(published(part, ".pom"));
            assertFalse(pom.contains("<parent>") || pom.contains("tycho"), pom);
            try (ZipFile sources = new ZipFile(published(part, "-sources.jar").toFile())) {
                assertTrue(sources.stream().anyMatch(entry -> entry.getName().endsWith(".java")), part);
            }
        }
    }

    private Output run(int exitCode, Path project, Path... file) throws IOException, InterruptedException {
        Path jar = project.resolve("target/embedding.jar");
        return file.length == 0
                ? Output.ofJava(exitCode, folder, "-jar", jar)
                : Output.ofJava(exitCode, folder, "-jar", jar, file[0]);
    }

    /** Of the jars that the example with all parts gets. */
    private static List<String> artifacts(Examples examples, String pattern) throws IOException {
        return Examples.names(examples.file("embedding/target/lib"), pattern).stream()
                .map(jar -> jar.replaceFirst("-\\d.*", ""))
                .toList();
    }

    private static Path published(String artifact, String ending) throws IOException {
        Path version = GROUP.resolve(artifact)
                .resolve(Examples.names(GROUP.resolve(artifact), "\\d.*").getFirst());
        return version.resolve(Examples.names(version, ".*" + ending).getLast());
    }
}
