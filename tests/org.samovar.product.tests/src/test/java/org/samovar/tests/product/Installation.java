package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** A private copy of the built product. */
record Installation(Path home) {
    /** Under a name with a space. */
    static Installation copyInto(Path folder) throws IOException {
        return copyTo(folder.resolve("Samovar ETL"));
    }

    static Installation copyTo(Path home) throws IOException {
        Path built =
                find(Path.of(System.getProperty("samovar.products")), "pan.sh").getParent();
        for (Path file : tree(built)) {
            Files.copy(file, home.resolve(built.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
        }
        return new Installation(home);
    }

    Path panScript() {
        return home.resolve("pan.sh");
    }

    List<String> stockLauncher(String application) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path launcher = find(home.resolve("plugins"), "org.eclipse.equinox.launcher_");
        return List.of(java, "-jar", launcher.toString(), "-application", "org.samovar.cli." + application);
    }

    /** Puts the test steps where pan.sh finds them, and lists them for Equinox as p2 would. */
    void addTestSteps() throws IOException {
        Path steps = Files.copy(Path.of(System.getProperty("samovar.test.steps")), home.resolve("dropins/steps.jar"));
        String version;
        try (JarFile jar = new JarFile(steps.toFile())) {
            version = jar.getManifest().getMainAttributes().getValue("Bundle-Version");
        }
        Files.writeString(
                find(home.resolve("configuration"), "bundles.info"),
                "org.samovar.tests.steps," + version + ",dropins/steps.jar,4,false\n",
                StandardOpenOption.APPEND);
    }

    /** Drops in a jar that is no bundle, with the class com.example.Shout. */
    void addPlainLibrary(Path scratch) throws IOException {
        Path source = Files.writeString(
                scratch.resolve("Shout.java"),
                "package com.example; public class Shout { public static String of(String text) { return text + '!'; } }");
        runTool("javac", "-d", scratch.toString(), source.toString());
        runTool("jar", "cf", home.resolve("dropins/shout.jar").toString(), "-C", scratch.toString(), "com");
    }

    private static void runTool(String name, String... arguments) {
        assertEquals(0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments));
    }

    void setWritable(boolean writable) throws IOException {
        for (Path file : tree(home)) {
            file.toFile().setWritable(writable);
        }
    }

    /** A folder and all below it, parents first. */
    static List<Path> tree(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.sorted().toList();
        }
    }

    private static Path find(Path folder, String prefix) throws IOException {
        return tree(folder).stream()
                .filter(file -> file.getFileName().toString().startsWith(prefix))
                .findFirst()
                .orElseThrow();
    }
}
