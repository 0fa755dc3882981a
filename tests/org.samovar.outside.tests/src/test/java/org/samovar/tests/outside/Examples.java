package org.samovar.tests.outside;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Copies of the examples outside the checkout, built once by plain Maven against the staged jars. */
record Examples(Path folder) implements AutoCloseable {
    static final Path ROOT = Path.of(System.getProperty("samovar.root"));
    static final Path STAGED = ROOT.resolve("maven/target/repository");

    /** The example "lean" is "embedding" without these. */
    static final List<String> LEFT_OUT = List.of("database", "excel", "json", "net", "repository", "script", "xml");

    /** Gives all tests the same build. */
    static final class Built implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == Examples.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .computeIfAbsent(Examples.class, _ -> assertDoesNotThrow(Examples::build), Examples.class);
        }
    }

    Path file(String path) {
        return folder.resolve(path);
    }

    static Path resource(String name) {
        return Path.of("src/test/resources", name).toAbsolutePath();
    }

    @Override
    public void close() throws IOException {
        FileUtils.deleteDirectory(folder.toFile());
    }

    private static Examples build() throws IOException, InterruptedException {
        assertTrue(Files.isDirectory(STAGED), "No jars are staged. Run Maven's verify from the top.");
        Examples examples = new Examples(Files.createTempDirectory("samovar examples"));
        for (String name : List.of("embedding", "step", "webapp")) {
            examples.copy(name, name);
        }
        examples.copy("embedding", "lean");
        examples.leavePartsOut(examples.file("lean/pom.xml"));
        Files.copy(resource("all-examples.xml"), examples.file("pom.xml"));

        // The user's repository is only read. What it lacks is kept here for the next run, but for Samovar's own jars.
        Path repository = ROOT.resolve("target/outside-repository");
        FileUtils.deleteDirectory(repository.resolve("org/samovar").toFile());
        Output.of(
                0,
                examples.folder,
                System.getProperty("samovar.maven"),
                "--batch-mode",
                "--no-transfer-progress",
                "-Dmaven.repo.local=" + repository,
                "-Dmaven.repo.local.tail=" + System.getProperty("samovar.libraries"),
                "package");
        return examples;
    }

    private void copy(String example, String name) throws IOException {
        FileUtils.copyDirectory(
                ROOT.resolve("examples").resolve(example).toFile(),
                file(name).toFile(),
                file -> !file.getName().equals("target"));
        Path pom = file(name).resolve("pom.xml");
        String staged = "<repositories><repository><id>staged</id><url>" + STAGED.toUri()
                + "</url><releases><enabled>false</enabled></releases></repository></repositories>";
        Files.writeString(pom, Files.readString(pom).replace("</project>", staged + "</project>"));
    }

    private void leavePartsOut(Path pom) throws IOException {
        String exclusions = LEFT_OUT.stream()
                .map(
                        "<exclusion><groupId>org.samovar</groupId><artifactId>org.samovar.%s</artifactId></exclusion>"
                                ::formatted)
                .collect(Collectors.joining("", "<exclusions>", "</exclusions>"));
        String samovar = "<artifactId>samovar</artifactId>";
        Files.writeString(
                pom,
                Files.readString(pom)
                        .replace("<artifactId>embedding<", "<artifactId>lean<")
                        .replace(samovar, samovar + exclusions));
    }

    /** The names of the files in a folder that match, sorted. */
    static List<String> names(Path folder, String pattern) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches(pattern))
                    .sorted()
                    .toList();
        }
    }
}
