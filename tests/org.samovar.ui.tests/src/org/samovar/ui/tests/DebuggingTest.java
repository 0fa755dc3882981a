package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.samovar.ui.tests.Screen.awaitMessage;
import static org.samovar.ui.tests.Screen.rows;
import static org.samovar.ui.tests.Screen.tableWith;
import static org.samovar.ui.tests.User.awaitEqual;
import static org.samovar.ui.tests.User.press;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.engine.StepCounters;
import org.samovar.ide.check.WorkspaceCheck;
import org.samovar.ide.run.Breakpoints;
import org.samovar.ide.run.Breakpoints.Place;
import org.samovar.ide.run.LiveRun;
import org.samovar.ui.Ui;
import org.samovar.ui.run.RunMonitor;

/** Hop samples, step times and breakpoints, in a project where a job calls a job that calls a transformation. */
class DebuggingTest extends WorkbenchTest {

    private static final String HERE = "${Internal.Entry.Current.Directory}/";
    private static final List<String> TEAS = List.of("Assam", "Assam", "Assam", "Sencha", "Sencha", "Oolong", "");

    private final IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("shop");

    @BeforeEach
    void createTheProject() throws IOException, CoreException {
        Random random = new Random(1);
        Files.write(
                folder.resolve("orders.csv"),
                IntStream.rangeClosed(1, 20_000)
                        .mapToObj(order -> String.join(
                                ",",
                                String.valueOf(order),
                                TEAS.get(random.nextInt(TEAS.size())),
                                String.valueOf(Math.round(50 + 12 * random.nextGaussian())),
                                order % 5000 == 0
                                        ? "soon"
                                        : LocalDate.of(2026, 1, 1)
                                                .plusDays((long) (365 * Math.sqrt(random.nextDouble())))
                                                .toString(),
                                order % 4 == 0 ? "open" : "shipped"))
                        .toList());
        writeTransformation();
        writeJob(
                "load",
                List.of(
                        entry(
                                "Clean orders",
                                "TRANS",
                                240,
                                96,
                                "<parallel>Y</parallel><filename>" + HERE + "orders.ktr</filename>"),
                        entry("Tell sales", "WRITE_TO_LOG", 432, 48, ""),
                        entry("Tell buyers", "WRITE_TO_LOG", 432, 160, "")),
                hops("Start", "Clean orders", "Tell sales") + hops("Clean orders", "Tell buyers"));
        writeJob(
                "nightly",
                List.of(
                        entry("Load", "JOB", 240, 96, "<filename>" + HERE + "load.kjb</filename>"),
                        entry("Report", "WRITE_TO_LOG", 432, 96, "")),
                hops("Start", "Load", "Report"));
        IProjectDescription description = project.getWorkspace().newProjectDescription(project.getName());
        description.setLocation(IPath.fromPath(folder));
        project.create(description, null);
        project.open(null);
    }

    @AfterEach
    void dropTheProject() throws CoreException {
        User.act(() -> {
            RunMonitor.INSTANCE.latest().ifPresent(LiveRun::stop);
            Ui.page().closeAllEditors(false);
        });
        awaitChecks();
        project.delete(false, true, null);
    }

    @Test
    void showsTheRowsOfHopsAndMarksTheSlowestStep() {
        run("orders.ktr");
        awaitMessage("orders finished");
        Table metrics = tableWith("Share");
        String slowest = User.ui(() -> RunMonitor.INSTANCE.latest().orElseThrow().counters().stream()
                .max(Comparator.comparing(StepCounters::workTime))
                .orElseThrow()
                .step());
        assertTrue(User.ui(() -> rows(metrics, "Time", "Share")).stream()
                .allMatch(row -> row.matches("[\\d.]+ s\\|\\d+%")));
        awaitHint(slowest, "Took the most time");
        User.move(Drawing.at(16, 16));
        User.photograph("step-times");

        User.click(Drawing.between("Parse day", "Bad days"));
        awaitMessage("4 rows. The profile is of all rows");
        Table profile = tableWith("Histogram");
        awaitEqual(
                "order|0|4|5000 to 20000",
                () -> rows(profile, "Field", "Nulls", "Distinct", "Range").getFirst());
        Table sample = tableWith("status");
        awaitEqual(List.of("5000|soon", "10000|soon", "15000|soon", "20000|soon"), () -> rows(sample, "order", "day"));
        User.click(Drawing.between("Is shipped", "Still open"));
        awaitMessage("a random sample of 1,000 from 4,996 rows. The profile is of the sample only");
        awaitEqual(
                "status|1|open",
                () -> rows(profile, "Field", "Distinct", "Range").getLast());
        User.click(Drawing.between("Parse day", "Is shipped"));
        awaitMessage("from 19,996 rows");
        User.photograph("hop-data");
    }

    @Test
    void holdsAJobInASubJobAndItsBranches() throws IOException {
        String before = Files.readString(folder.resolve("load.kjb"));
        Drawing.open(folder.resolve("load.kjb"));
        Screen.pick(() -> User.rightClick(Drawing.at("Clean orders")), "Toggle Breakpoint");
        User.click(Drawing.at("Tell buyers"));
        press(KeyEvent.VK_CONTROL, KeyEvent.VK_SHIFT, KeyEvent.VK_B);
        awaitHint("Tell buyers", "Breakpoint");
        assertFalse(User.ui(() -> Drawing.editor().isDirty()));
        User.act(() -> Ui.page().closeAllEditors(false));

        run("nightly.kjb");
        awaitMessage("nightly waits before Clean orders");
        awaitHint("Clean orders", "Breakpoint");
        Table variables = tableWith("Variable");
        awaitEqual(
                List.of("CURRENCY|EUR", "DAY|2026-12-31", "DB_HOST|sales", "DB_PASSWORD|********"),
                () -> rows(variables, "Variable", "Value").subList(0, 4));
        press(KeyEvent.VK_F6);
        Combo branches = Screen.control(Combo.class, "both branches", combo -> combo.getItemCount() == 2);
        Table result = tableWith("Previous result");
        User.await(
                "the result",
                () -> rows(result, "Previous result", "Value").containsAll(List.of("Result|true", "Rows|4")));
        User.move(Drawing.at(16, 16));
        User.photograph("breakpoint");
        Screen.button("Resume");
        awaitEqual(1, branches::getItemCount);
        Screen.button("Step");
        awaitMessage("nightly waits before Report");
        awaitEqual("nightly.kjb", () -> Drawing.editor().getPartName());
        Screen.tool("Stop");
        awaitMessage("nightly was stopped");
        assertEquals(before, Files.readString(folder.resolve("load.kjb")));

        Drawing.open(folder.resolve("orders.ktr"));
        User.click(Drawing.between("Read orders", "Parse day"));
        awaitMessage("from 20,000 rows");
    }

    @Test
    void aBreakpointFollowsItsEntryAndItsFile() throws CoreException {
        Drawing.open(folder.resolve("nightly.kjb"));
        for (String entry : List.of("Load", "Report", "Load")) {
            User.click(Drawing.at(entry));
            press(KeyEvent.VK_CONTROL, KeyEvent.VK_SHIFT, KeyEvent.VK_B);
        }
        press(KeyEvent.VK_ESCAPE);
        User.click(Drawing.at("Report"));
        press(KeyEvent.VK_F2);
        User.type("tell\n");
        awaitHint("tell", "Breakpoint");
        User.control('s');
        awaitEqual(false, () -> Drawing.editor().isDirty());
        User.act(() -> Ui.page().closeAllEditors(false));
        awaitChecks();
        project.getFile("nightly.kjb").move(project.getFile("daily.kjb").getFullPath(), true, null);
        assertEquals(Set.of(new Place("tell", 0)), Breakpoints.in(folder.resolve("daily.kjb")));
    }

    @Test
    void filesOutsideTheWorkspaceKeepTheirBreakpointsApart(@TempDir Path outside) throws CoreException {
        Breakpoints.store(outside.resolve("a.kjb"), Set.of(new Place("Load", 1)));
        Breakpoints.store(outside.resolve("b.kjb"), Set.of());
        assertEquals(Set.of(new Place("Load", 1)), Breakpoints.in(outside.resolve("a.kjb")));
        assertEquals(Set.of(), Breakpoints.in(outside.resolve("b.kjb")));
        Breakpoints.store(outside.resolve("a.kjb"), Set.of());
        assertEquals(Set.of(), Breakpoints.in(outside.resolve("a.kjb")));
    }

    /** A check logs an error if its file goes away under it. */
    private static void awaitChecks() {
        User.await(
                "the checks",
                () -> Job.getJobManager().isIdle()
                        && Stream.of(Job.getJobManager().find(null)).noneMatch(WorkspaceCheck.class::isInstance));
    }

    private void run(String file) {
        Drawing.open(folder.resolve(file));
        press(KeyEvent.VK_F9);
        Screen.awaitDialog("Run Options");
        Screen.closeWith("Run");
    }

    private static void awaitHint(String node, String start) {
        User.move(Drawing.at(node));
        User.await(
                start,
                () -> Objects.toString(Drawing.editor().diagram().canvas().getToolTipText(), "")
                        .startsWith(start));
    }

    private void writeTransformation() throws IOException {
        String fields = Stream.of("order", "tea", "price", "day", "status")
                .map(name -> "<field><name>%s</name>%s</field>"
                        .formatted(
                                name,
                                Set.of("order", "price").contains(name)
                                        ? "<type>Integer</type><format>#</format>"
                                        : "<type>String</type>"))
                .collect(Collectors.joining());
        Files.writeString(
                folder.resolve("orders.ktr"),
                "<transformation><info><name>orders</name></info><order>"
                        + hops("Read orders", "Parse day", "Is shipped", "Sort by tea")
                        + hops("Is shipped", "Still open")
                        + hops("Parse day", "Bad days") + "</order>"
                        + step(
                                "Read orders",
                                "CsvInput",
                                64,
                                80,
                                "<filename>" + HERE
                                        + "orders.csv</filename><separator>,</separator><header>N</header><fields>"
                                        + fields + "</fields>")
                        + step(
                                "Parse day",
                                "SelectValues",
                                240,
                                80,
                                "<fields><meta><name>day</name><type>Date</type><conversion_mask>yyyy-MM-dd</conversion_mask></meta></fields>")
                        + step("Is shipped", "FilterRows", 416, 80, """
                <send_true_to>Sort by tea</send_true_to><send_false_to>Still open</send_false_to>
                <compare><condition><leftvalue>status</leftvalue><function>=</function>
                <value><type>String</type><text>shipped</text><isnull>N</isnull></value></condition></compare>""")
                        + step(
                                "Sort by tea",
                                "SortRows",
                                608,
                                80,
                                "<fields><field><name>tea</name><ascending>Y</ascending></field></fields>")
                        + step("Still open", "Dummy", 608, 208, "") + step("Bad days", "RowsToResult", 416, 208, "")
                        + "<step_error_handling><error><source_step>Parse day</source_step><target_step>Bad days</target_step>"
                        + "<is_enabled>Y</is_enabled></error></step_error_handling></transformation>");
    }

    private void writeJob(String name, List<String> entries, String hops) throws IOException {
        String parameters = Stream.of(
                        "CURRENCY EUR",
                        "DAY 2026-12-31",
                        "DB_HOST sales",
                        "DB_PASSWORD open-sesame",
                        "DB_PORT 5432",
                        "DB_USER loader")
                .map(pair -> "<parameter><name>%s</name><default_value>%s</default_value></parameter>"
                        .formatted((Object[]) pair.split(" ")))
                .collect(Collectors.joining());
        Files.writeString(folder.resolve(name + ".kjb"), """
            <job><name>%s</name><parameters>%s</parameters>
            <entries>%s%s</entries><hops>%s</hops></job>""".formatted(
                        name,
                        parameters,
                        entry("Start", "SPECIAL", 64, 96, "<start>Y</start>"),
                        String.join("", entries),
                        hops.replace("</hop>", "<unconditional>Y</unconditional></hop>")));
    }

    private static String step(String name, String type, int x, int y, String settings) {
        return "<step><name>%s</name><type>%s</type><distribute>Y</distribute>%s<GUI>%s</GUI></step>"
                .formatted(name, type, settings, place(x, y));
    }

    private static String entry(String name, String type, int x, int y, String settings) {
        return "<entry><name>%s</name><type>%s</type>%s%s</entry>".formatted(name, type, settings, place(x, y));
    }

    private static String place(int x, int y) {
        return "<xloc>%d</xloc><yloc>%d</yloc><draw>Y</draw>".formatted(x, y);
    }

    private static String hops(String... chain) {
        return IntStream.range(1, chain.length)
                .mapToObj(i ->
                        "<hop><from>%s</from><to>%s</to><enabled>Y</enabled></hop>".formatted(chain[i - 1], chain[i]))
                .collect(Collectors.joining());
    }
}
