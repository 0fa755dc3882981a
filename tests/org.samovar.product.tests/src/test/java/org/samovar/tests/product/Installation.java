package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** A private copy of a built product. */
record Installation(Path home) {
    /** Under a name with a space. */
    static Installation copyInto(Path folder) throws IOException {
        return copy(
                find(Path.of(System.getProperty("samovar.products")), "pan.sh").getParent(),
                folder.resolve("Samovar ETL"));
    }

    static Installation copy(Path built, Path home) throws IOException {
        for (Path file : tree(built)) {
            Files.copy(file, home.resolve(built.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
        }
        return new Installation(home);
    }

    Path panScript() {
        return home.resolve("pan.sh");
    }

    /** Of Pan or Kitchen. */
    List<String> stockLauncher(String tool) throws IOException {
        return equinox("org.samovar.cli." + tool);
    }

    List<String> equinox(String application) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path launcher = find(home.resolve("plugins"), "org.eclipse.equinox.launcher_");
        return List.of(java, "-XX:TieredStopAtLevel=1", "-jar", launcher.toString(), "-application", application);
    }

    /** Puts the test steps where pan.sh finds them, and lists them for Equinox as p2 would. */
    void addTestSteps() throws IOException {
        addBundle(Path.of(System.getProperty("samovar.test.steps")), "dropins/steps.jar");
    }

    void addBundle(Path bundle, String place) throws IOException {
        try (JarFile jar = new JarFile(Files.copy(bundle, home.resolve(place)).toFile())) {
            Attributes headers = jar.getManifest().getMainAttributes();
            String name = headers.getValue("Bundle-SymbolicName").split(";")[0];
            Files.writeString(
                    bundleList(),
                    name + "," + headers.getValue("Bundle-Version") + "," + place + ",4,false\n",
                    StandardOpenOption.APPEND);
        }
    }

    /** The bundles that Equinox loads. */
    Path bundleList() {
        return home.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info");
    }

    /** The names in the folder plugins. */
    List<String> plugins() {
        return Stream.of(home.resolve("plugins").toFile().list()).sorted().toList();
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

    static Path find(Path folder, String prefix) throws IOException {
        return tree(folder).stream()
                .filter(file -> file.getFileName().toString().startsWith(prefix))
                .findFirst()
                .orElseThrow();
    }
}
