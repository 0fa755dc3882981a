package org.samovar.tests.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The IDE feature in a plain Eclipse, put there and taken away by that host's own p2 director. */
@EnabledOnOs(value = OS.LINUX, architectures = "amd64")
class UpdateSiteTest {
    private static final String FEATURE = "org.samovar.ide.feature.feature.group";
    private static final String SITE =
            Path.of(System.getProperty("samovar.site")).toUri().toString();
    private static final String WORKBENCH = "org.eclipse.ui.ide.workbench";

    @TempDir
    private Path home;

    private Installation host;

    @BeforeEach
    void copyHost() throws IOException {
        host = Installation.copy(Path.of(System.getProperty("samovar.plain.eclipse")), home.resolve("plain eclipse"));
    }

    @Test
    void installsWorksAndUninstalls() throws Exception {
        List<String> plugins = host.plugins();
        List<String> bundles = Files.readAllLines(host.bundleList());
        assertEquals(
                List.of(),
                matching(plugins, ".*(samovar(?!.tests.probe|.wrapped.xml-apis)|gef|slf4j|apache.commons).*"));
        List<String> window = start(WORKBENCH)
                .onScreen()
                .run("-data", "before/workspace")
                .exitedWith(0)
                .printed("window: product Plain Eclipse")
                .linesStarting("window: ");

        direct("-repository", SITE, "-installIU", FEATURE);
        assertTrue(Files.readAllLines(host.bundleList()).containsAll(bundles));
        Command.Result used = Workbench.opensAndRuns(start(WORKBENCH), home, "-data", "after/workspace");
        assertEquals(window, used.linesStarting("window: "));
        assertEquals(
                2,
                start("org.samovar.cli.pan")
                        .file("workbooks.ktr")
                        .rowsOf("read")
                        .size());
        start("org.samovar.cli.kitchen")
                .run(
                        "-file=" + Installation.find(Path.of(System.getProperty("samovar.products")), "nightly.kjb"),
                        "-param:OUTPUT=out")
                .exitedWith(0);

        direct("-uninstallIU", FEATURE);
        assertEquals(bundles, Files.readAllLines(host.bundleList()));
        start("org.eclipse.equinox.p2.garbagecollector.application").run().exitedWith(0);
        assertEquals(plugins, host.plugins());
    }

    /** Maven Central has no newer GEF, so empty bundles stand for it. Nothing in the host pins their versions. */
    @Test
    void keepsANewerGef() throws Exception {
        Path plugins = Files.createDirectories(home.resolve("gef/plugins"));
        bundle(plugins, "org.eclipse.draw2d", "org.eclipse.swt");
        bundle(plugins, "org.eclipse.gef", "org.eclipse.draw2d");
        bundle(plugins, "com.example.diagrams", "org.eclipse.gef");
        String newer = home.resolve("newer").toUri().toString();
        start("org.eclipse.equinox.p2.publisher.FeaturesAndBundlesPublisher")
                .run(
                        "-source",
                        plugins.getParent().toString(),
                        "-metadataRepository",
                        newer,
                        "-artifactRepository",
                        newer,
                        "-publishArtifacts")
                .exitedWith(0);
        direct("-repository", newer, "-installIU", "com.example.diagrams");

        direct("-repository", SITE, "-installIU", FEATURE);
        assertEquals(
                List.of("org.eclipse.draw2d_3.26.0.jar", "org.eclipse.gef_3.26.0.jar"),
                matching(host.plugins(), ".*(gef|draw2d).*"));
        assertEquals(1, matching(host.plugins(), "org.samovar.ui_.*").size());
    }

    private static void bundle(Path folder, String name, String required) throws IOException {
        Manifest manifest = new Manifest();
        Attributes headers = manifest.getMainAttributes();
        headers.putValue("Manifest-Version", "1.0");
        headers.putValue("Bundle-ManifestVersion", "2");
        headers.putValue("Bundle-SymbolicName", name + ";singleton:=true");
        headers.putValue("Bundle-Version", "3.26.0");
        headers.putValue("Require-Bundle", required);
        new JarOutputStream(Files.newOutputStream(folder.resolve(name + ".jar")), manifest).close();
    }

    private void direct(String... arguments) throws Exception {
        start("org.eclipse.equinox.p2.director").run(arguments).exitedWith(0);
    }

    private Command start(String application) throws IOException {
        return new Command(home, host.equinox(application)).atHome(home);
    }

    private static List<String> matching(List<String> names, String pattern) {
        return names.stream().filter(name -> name.matches(pattern)).toList();
    }
}
