package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archives as a user gets them: read-only, below a path with spaces, started through links, and not as root. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ArchivesTest {
    private static final int USER = 54321;
    private static final List<String> WITHOUT_PRIVILEGES =
            List.of("setpriv", "--reuid=" + USER, "--regid=" + USER, "--clear-groups");
    private static final List<String> TEAS = List.of("[\"assam\"]", "[\"sencha\"]");

    private Installation whole;
    private Installation small;
    private List<String> shipped;

    @TempDir
    private Path home;

    @BeforeAll
    void unpack(@TempDir Path first, @TempDir Path second) throws Exception {
        whole = unpacked("linux-x86_64", first);
        small = unpacked("cli", second);
        shipped = whole.plugins();
        whole.addBundle(Path.of(System.getProperty("samovar.test.probe")), "plugins/probe.jar");
        whole.setWritable(false);
        small.setWritable(false);
    }

    @AfterAll
    void allowDeletion() throws IOException {
        whole.setWritable(true);
        small.setWritable(true);
    }

    @BeforeEach
    void giveAway() throws IOException {
        if (isRoot()) {
            Files.setAttribute(home, "unix:uid", USER);
        }
    }

    @Test
    void panRuns() throws Exception {
        assertEquals(TEAS, linkTo(whole, "pan.sh").file("teas.ktr").rowsOf("sort"));
        assertNotEquals(0, Files.getAttribute(home.resolve("rows.jsonl"), "unix:uid"));
    }

    @Test
    void kitchenRunsTheSampleJob() throws Exception {
        assertRunsTheSampleJob(whole);
    }

    @Test
    void spoonStartsAndRunsATransformation() throws Exception {
        Workbench.opensAndRuns(linkTo(whole, "spoon.sh"), home).printed("window: product Samovar");
        assertTrue(Files.exists(home.resolve("samovar-workspace/probe/write.ktr")));
    }

    @Test
    void theStockLauncherRuns() throws Exception {
        assertEquals(
                TEAS,
                asUser(whole.stockLauncher("pan")).atHome(home).file("teas.ktr").rowsOf("sort"));
    }

    @Test
    void theSmallArchiveRunsPanAndKitchenWithNothingOfTheWorkbench() throws Exception {
        assertEquals(
                2, linkTo(small, "pan.sh").file("workbooks.ktr").rowsOf("read").size());
        assertRunsTheSampleJob(small);
        assertEquals(
                List.of(
                        "Kitchen.bat",
                        "LICENSE",
                        "Pan.bat",
                        "THIRD-PARTY.txt",
                        "dropins",
                        "kitchen.sh",
                        "lib",
                        "pan.sh",
                        "plugins",
                        "samples"),
                Stream.of(small.home().toFile().list()).sorted().toList());
        assertEquals(
                List.of(),
                small.plugins().stream()
                        .filter(name -> name.matches(".*\\.(swt|ui|osgi)[._].*"))
                        .toList());
    }

    @Test
    void theBatchFilesHaveTheLineEndsOfWindows() throws Exception {
        for (String name : List.of("Pan.bat", "Kitchen.bat", "lib/launch.bat")) {
            String text = Files.readString(small.home().resolve(name));
            assertEquals(text.replaceAll("\\R", "\r\n"), text, name);
        }
    }

    @Test
    void theManifestThatWindowsUsesIsTheWholeClassPath() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path lib = small.home().resolve("lib");
        Command pan = asUser(List.of(
                java,
                "@" + lib.resolve("jvm.options"),
                "-cp",
                lib.resolve("class-path.jar").toString(),
                "org.samovar.cli.Pan"));
        assertEquals(2, pan.file("workbooks.ktr").rowsOf("read").size());
    }

    @Test
    void theNoticeHasALicenceForEachLibrary() throws Exception {
        String notice = Files.readString(whole.home().resolve("THIRD-PARTY.txt"));
        List<String> libraries = shipped.stream()
                .filter(name -> !name.matches("org\\.samovar\\.(?!wrapped).*"))
                .toList();
        List<String> licensed = Pattern.compile("plugins/(.*)\n  Artifact: \\S+:\\S+:\\S+\n  Licence: \\w")
                .matcher(notice)
                .results()
                .map(entry -> entry.group(1))
                .sorted()
                .toList();
        assertEquals(libraries, licensed);
        assertTrue(Pattern.compile("com.mysql:mysql-connector-j:.*\n  Licence: The GNU General Public")
                .matcher(notice)
                .find());
    }

    private void assertRunsTheSampleJob(Installation installation) throws Exception {
        linkTo(installation, "kitchen.sh")
                .run(
                        "-file=" + installation.home().resolve("samples/nightly.kjb"),
                        "-param:OUTPUT=" + home.resolve("my reports"))
                .exitedWith(0);
        assertTrue(home.resolve("my reports").toFile().list().length > 0);
    }

    private static Installation unpacked(String kind, Path folder) throws Exception {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path programs = Files.createDirectory(folder.resolve("my programs"));
        Path name = Path.of(System.getProperty("samovar.archives"));
        Command.Result tar = new Command(programs, List.of("tar")).run("xzf", name + "-" + kind + ".tar.gz");
        assertEquals(new Command.Result(0, ""), tar);
        for (String script : List.of("pan.sh", "kitchen.sh", "spoon.sh")) {
            Files.createSymbolicLink(
                    programs.resolve(script), name.getFileName().resolve(script));
        }
        return new Installation(programs.resolve(name.getFileName()));
    }

    private Command linkTo(Installation installation, String script) {
        return asUser(List.of(installation.home().resolveSibling(script).toString()));
    }

    private Command asUser(List<String> program) {
        List<String> command = new ArrayList<>(isRoot() ? WITHOUT_PRIVILEGES : List.of());
        command.addAll(program);
        return new Command(home, command);
    }

    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }
}
