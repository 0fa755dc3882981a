package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** pan.sh in a read-only installation, for a user without a home. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LaunchScriptTest {
    private static final List<String> TEAS = List.of("[\"assam\"]", "[\"sencha\"]");

    private Installation installation;

    @TempDir
    private Path work;

    @BeforeAll
    void install(@TempDir Path folder) throws IOException {
        installation = Installation.copyInto(folder);
        installation.setWritable(false);
    }

    @AfterAll
    void allowDeletion() throws IOException {
        installation.setWritable(true);
    }

    @Test
    void runsInTheCallersFolderAndWritesNowhereElse(@TempDir Path temporary) throws Exception {
        List<Path> installed = Installation.tree(installation.home());
        Command pan = pan().with("TMPDIR", temporary).with("PENTAHO_DI_JAVA_OPTIONS", "-Djava.io.tmpdir=" + temporary);
        assertEquals(TEAS, pan.file("teas.ktr").rowsOf("sort"));
        assertEquals(installed, Installation.tree(installation.home()));
        assertEquals(List.of(temporary), Installation.tree(temporary));
    }

    @Test
    void runsThroughShAndAChainOfLinks() throws Exception {
        Path bin = Files.createDirectory(work.resolve("my bin"));
        Files.createSymbolicLink(bin.resolve("samovar-pan"), installation.panScript());
        Files.createSymbolicLink(work.resolve("pan"), Path.of("my bin/samovar-pan"));
        assertEquals(
                TEAS, new Command(work, List.of("sh", "pan")).file("teas.ktr").rowsOf("sort"));
    }

    @Test
    void runsWhenTheHomeCannotHoldACache() throws Exception {
        Path home = Files.createFile(work.resolve("not a folder"));
        assertEquals(TEAS, pan().with("HOME", home).file("teas.ktr").rowsOf("sort"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "xx_XX.UTF-8"})
    void readsAccentsInArgumentsAndFileNamesUnderAnAsciiLocale(String locale) throws Exception {
        Files.writeString(work.resolve("thé 茶.csv"), "name\nmaté\n");
        Command pan = pan().with("LC_ALL", locale).file("read.ktr");
        assertEquals(List.of("[\"maté\"]"), pan.rowsOf("read", "-param:FILE=thé 茶.csv"));
    }

    @Test
    void theUsersCollectorAndHeapWinAndOptionsOfJava8AreDropped() throws Exception {
        pan().with("JAVAMAXMEM", 512)
                .with("PENTAHO_DI_JAVA_OPTIONS", "-Xmx64m -XX:MaxPermSize=256m -XX:+UseSerialGC -Xlog:gc,gc+init")
                .file("teas.ktr")
                .run()
                .exitedWith(0)
                .printed("Using Serial")
                .printed("Heap Max Capacity: 64M");
    }

    @Test
    void javaMaxMemIsInMegabytes() throws Exception {
        pan().with("JAVAMAXMEM", 512)
                .with("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -Xlog:gc+init")
                .file("teas.ktr")
                .run()
                .exitedWith(0)
                .printed("Heap Max Capacity: 512M");
    }

    @Test
    void pentahoJavaHomeWinsAndAnOldJavaIsNamed() throws Exception {
        Path java = Files.createDirectories(work.resolve("jre/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk full version \"1.8.0_392-b08\"' >&2\n");
        assertTrue(java.toFile().setExecutable(true));
        pan().with("PENTAHO_JAVA_HOME", work.resolve("jre"))
                .run("-version")
                .exitedWith(1)
                .printed("needs Java 25 or later")
                .printed("1.8.0_392");
    }

    @Test
    void loadsNeitherOsgiNorSwt() throws Exception {
        pan().with("PENTAHO_DI_JAVA_OPTIONS", "-Xlog:class+load:file=classes.log")
                .file("teas.ktr")
                .run()
                .exitedWith(0);
        String classes = Files.readString(work.resolve("classes.log"));
        assertTrue(classes.contains(" org.samovar.cli.Pan "));
        assertFalse(classes.contains(" org.eclipse.swt."));
        assertFalse(classes.contains(" org.eclipse.osgi."));
    }

    private Command pan() {
        return new Command(work, List.of(installation.panScript().toString()));
    }
}
