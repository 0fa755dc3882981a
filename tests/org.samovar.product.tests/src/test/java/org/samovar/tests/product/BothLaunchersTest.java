package org.samovar.tests.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What must work alike on pan.sh's plain class path and under OSGi, where a bundle sees only what it imports. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BothLaunchersTest {
    private static final byte[] CSV = "name\nassam\n".getBytes(UTF_8);

    enum Launcher {
        SCRIPT,
        EQUINOX
    }

    private Installation installation;

    @TempDir
    private Path work;

    @BeforeAll
    void install(@TempDir Path folder, @TempDir Path scratch) throws IOException {
        installation = Installation.copyInto(folder);
        installation.addTestSteps();
        installation.addPlainLibrary(scratch);
    }

    @ParameterizedTest
    @EnumSource
    void exitsWithKettlesCodes(Launcher launcher) throws Exception {
        pan(launcher).file("teas.ktr").run().exitedWith(0).printed("sort.0 - ");
        pan(launcher).run("-file=absent.ktr").exitedWith(1).printed("absent.ktr");
    }

    @ParameterizedTest
    @EnumSource
    void runsTheStepsOfAnotherBundle(Launcher launcher) throws Exception {
        Files.writeString(work.resolve("prices.csv"), "price:Integer\n4\n7\n");
        assertEquals(
                List.of("[4,\"assam\"]", "[7,null]"),
                pan(launcher).file("other-steps.ktr").rowsOf("pair"));
    }

    @ParameterizedTest
    @EnumSource
    void readsInsideAZipFile(Launcher launcher) throws Exception {
        Path zip = work.resolve("teas.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("teas.csv"));
            out.write(CSV);
        }
        assertReads(launcher, "zip:" + zip.toUri() + "!/teas.csv");
    }

    @ParameterizedTest
    @EnumSource
    void readsAGzipFile(Launcher launcher) throws Exception {
        Path gzip = work.resolve("teas.csv.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzip))) {
            out.write(CSV);
        }
        assertReads(launcher, "gz:" + gzip.toUri() + "!/teas.csv");
    }

    @ParameterizedTest
    @EnumSource
    void readsInsideATarFile(Launcher launcher) throws Exception {
        Files.write(work.resolve("teas.csv"), CSV);
        new Command(work, List.of("tar")).run("cf", "teas.tar", "teas.csv").exitedWith(0);
        assertReads(launcher, "tar:" + work.resolve("teas.tar").toUri() + "!/teas.csv");
    }

    @ParameterizedTest
    @EnumSource
    void calculatesWithLibraries(Launcher launcher) throws Exception {
        assertEquals(
                List.of("[\"Robert\",\"Rupert\",\"a<b\",\"R163\",\"RPRT\",2,\"a&lt;b\"]"),
                pan(launcher).file("libraries.ktr").rowsOf("calculate"));
    }

    @ParameterizedTest
    @EnumSource
    void scriptsCallDroppedInLibraries(Launcher launcher) throws Exception {
        assertEquals(
                List.of("[\"assam\",\"assam!xya-am21false?\",\"assam!\",\"assam!!\"]"),
                pan(launcher).file("scripts.ktr").rowsOf("class"));
    }

    @ParameterizedTest
    @EnumSource
    void writesAndReadsWorkbooks(Launcher launcher) throws Exception {
        assertEquals(
                List.of("[\"assam\"]", "[\"assam\"]"),
                pan(launcher).file("workbooks.ktr").rowsOf("read"));
    }

    @Test
    void equinoxLoadsNoSwt() throws Exception {
        pan(Launcher.EQUINOX)
                .with("JAVA_TOOL_OPTIONS", "-Xlog:class+load:file=classes.log")
                .file("teas.ktr")
                .run()
                .exitedWith(0);
        String classes = Files.readString(work.resolve("classes.log"));
        assertTrue(classes.contains(" org.samovar.cli.EquinoxApplication "));
        assertFalse(classes.contains(" org.eclipse.swt."));
    }

    private void assertReads(Launcher launcher, String file) throws Exception {
        assertEquals(List.of("[\"assam\"]"), pan(launcher).file("read.ktr").rowsOf("read", "-param:FILE=" + file));
    }

    private Command pan(Launcher launcher) throws IOException {
        List<String> script = List.of(installation.panScript().toString());
        return new Command(work, launcher == Launcher.SCRIPT ? script : installation.stockLauncher("pan"));
    }
}
