package org.samovar.tests.outside;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.core.StandardContext;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.startup.ContextConfig;
import org.apache.catalina.startup.Tomcat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The WAR of examples/webapp, unexploded, in a Tomcat that listens on no port. */
@ExtendWith(Examples.Built.class)
class WebApplicationTest {
    private static final String EACH_SECOND = "* * * * * ?";

    @TempDir
    Path folder;

    private final Tomcat tomcat = new Tomcat();
    private StandardHost host;
    private Path war;
    private Set<Thread> threadsBefore;

    @BeforeEach
    void startTomcat(Examples examples) throws IOException, LifecycleException {
        // Tomcat cannot open its own URLs into an unexploded WAR whose path has a space.
        war = Files.copy(examples.file("webapp/target/reports.war"), folder.resolve("reports.war"));
        tomcat.setBaseDir(folder.toString());
        host = (StandardHost) tomcat.getHost();
        host.setUnpackWARs(false);
        tomcat.start();
        threadsBefore = Thread.getAllStackTraces().keySet();
    }

    @AfterEach
    void stopTomcat() throws LifecycleException {
        tomcat.stop();
        tomcat.destroy();
        // Tomcat sets this, and the next one would make the folder again.
        System.clearProperty("catalina.home");
    }

    @Test
    @Timeout(120)
    void writesTheReportAndLeavesNothingBehind() throws Exception {
        Files.writeString(folder.resolve("orders.csv"), "shop,amount\nLeeds,10\nBath,70\nYork,25\nCork,5\n");
        assertTrue(deploy(EACH_SECOND));
        Path report = folder.resolve("regions.csv");
        await(() -> Files.exists(report));
        // The separator comes from the properties in the WAR, and the regions from a file in it.
        assertEquals("region;total\nSouth;70\nNorth;35\nOther;5\n", Files.readString(report));
        try (Stream<Path> files = Files.walk(folder)) {
            assertFalse(files.anyMatch(file -> file.endsWith("daily-report.kjb")), "The WAR was unpacked");
        }
        undeploy();
        // Each look collects garbage, and the application's class loader must go.
        await(() -> host.findReloadedContextMemoryLeaks().length == 0);
    }

    @Test
    @Timeout(120)
    void undeployingCancelsAJobThatWaits() throws Exception {
        assertTrue(deploy(EACH_SECOND));
        await(() -> newThreads().contains("daily-report"));
        undeploy();
        assertFalse(Files.exists(folder.resolve("regions.csv")));
    }

    @Test
    void aBadScheduleFailsTheDeployment() throws Exception {
        assertFalse(deploy("nightly"));
        undeploy();
    }

    /** Tells whether the application started. */
    private boolean deploy(String schedule) throws IOException {
        Path settings = Files.write(
                folder.resolve("site.properties"),
                List.of(
                        "schedule=" + schedule,
                        "parameter.ORDERS=" + folder.resolve("orders.csv").toUri(),
                        "parameter.REPORT=" + folder.resolve("regions.csv").toUri()));
        ContextConfig webXml = new ContextConfig();
        webXml.setDefaultWebXml(tomcat.noDefaultWebXmlPath());
        Context application = new StandardContext();
        application.setPath("/reports");
        application.setDocBase(war.toString());
        application.addLifecycleListener(webXml);
        application.addParameter("settings", settings.toString());
        host.addChild(application);
        return application.getState().isAvailable();
    }

    private void undeploy() {
        host.removeChild(host.findChild("/reports"));
        assertEquals(List.of(), newThreads());
    }

    /** Tomcat starts the threads of its own pool as it needs them. */
    private List<String> newThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !threadsBefore.contains(thread))
                .map(Thread::getName)
                .filter(name -> !name.startsWith("Catalina-utility-") && !name.startsWith("junit-"))
                .toList();
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(50);
        }
    }
}
