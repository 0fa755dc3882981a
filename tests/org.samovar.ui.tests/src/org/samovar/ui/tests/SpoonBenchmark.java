package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.samovar.engine.RunOptions;
import org.samovar.ide.Flows;
import org.samovar.ide.Ide;
import org.samovar.ide.run.LiveRun;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;
import org.samovar.ui.form.SettingsPanel;
import org.samovar.ui.run.RunMonitor;

/** Prints how Spoon feels under load. No build runs it unasked: see tests/README.md. */
@TestMethodOrder(MethodOrderer.MethodName.class)
class SpoonBenchmark extends WorkbenchTest {
    @Test
    void opensAndDragsFiveHundredSteps() {
        String[] types = {"Calculator", "Select values", "Sort rows", "Filter rows", "Add constants"};
        Path file = chain(
                "large",
                IntStream.range(0, 500)
                        .mapToObj(i -> i == 0 ? "Generate rows" : types[i % types.length])
                        .toArray(String[]::new));
        for (int round = 0; round < 3; round++) {
            User.act(() -> Ui.page().closeAllEditors(false));
            User.settle(round == 0 ? 3000 : 500);
            long start = System.nanoTime();
            User.act(() -> {
                Editors.open(file, "");
                Drawing.editor().diagram().viewer().flush();
                Drawing.editor().diagram().canvas().update();
            });
            long drawn = System.nanoTime();
            User.ui(() -> null);
            System.out.printf(
                    ">> open 500 steps: drawn after %d ms, idle after %d ms%n",
                    (drawn - start) / 1_000_000, (System.nanoTime() - start) / 1_000_000);
        }
        User.settle(2000);
        report("drag one", () -> dragDown("Select values"));
        User.control('a');
        report("drag all", () -> dragDown("Sort rows"));
        User.photograph("large");
    }

    private static void dragDown(String name) {
        int top = Drawing.node(name).getY();
        User.drag(Drawing.at(name), Drawing.at(Drawing.node(name).getX() + 96, top + 176));
        User.awaitEqual(top + 160, () -> Drawing.node(name).getY());
    }

    @Test
    void runsATransformation() {
        Drawing.open(Path.of(System.getProperty("transformation")));
        for (int round = 0; round < 3; round++) {
            Optional<LiveRun> before = User.ui(RunMonitor.INSTANCE::latest);
            User.press(java.awt.event.KeyEvent.VK_F9);
            Screen.awaitDialog("Run Options");
            Screen.closeWith("Run");
            report(
                    "run",
                    () -> User.await(
                            "the end",
                            () -> RunMonitor.INSTANCE
                                    .latest()
                                    .filter(run -> !run.isRunning() && run != before.orElse(null))
                                    .isPresent()));
            LiveRun run = User.ui(RunMonitor.INSTANCE::latest).orElseThrow();
            assertEquals(List.of(), run.result().orElseThrow().errors());
            System.out.printf(">> the run took %d ms%n", run.elapsedMillis());
        }
    }

    @Test
    void opensEveryFileOfAFolder() throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(System.getProperty("folder")))) {
            List<Path> files = all.filter(file -> file.toString().matches(".*\\.(ktr|kjb)"))
                    .toList();
            for (Path file : files) {
                Drawing.open(file);
                assertEquals(file, Drawing.editor().editing().document().path());
                assertEquals(
                        List.of(),
                        Ide.ENGINE.inspect(Ide.load(file), new RunOptions()).findings().stream()
                                .filter(finding -> finding.message().contains("Unexpected"))
                                .toList(),
                        file::toString);
                User.act(() -> Flows.nodes(Drawing.flow()).forEach(node -> {
                    Shell hidden = new Shell();
                    SettingsPanel.create(hidden, Drawing.editor().editing(), node);
                    hidden.dispose();
                }));
                assertArrayEquals(
                        Files.readAllBytes(file),
                        User.ui(() ->
                                Drawing.editor().editing().document().xml().write()));
                User.act(() -> Ui.page().closeAllEditors(false));
            }
            System.out.printf(">> opened %d files%n", files.size());
        }
    }

    /** Asks the UI thread for nothing every 10 ms during the work, and prints how long its answers took. */
    private static void report(String title, Runnable work) {
        List<Long> waits = Collections.synchronizedList(new ArrayList<>());
        ScheduledExecutorService prober = Executors.newSingleThreadScheduledExecutor();
        prober.scheduleWithFixedDelay(
                () -> {
                    long start = System.nanoTime();
                    User.ui(() -> null);
                    waits.add((System.nanoTime() - start) / 1_000_000);
                },
                0,
                10,
                TimeUnit.MILLISECONDS);
        work.run();
        prober.shutdown();
        List<Long> sorted = List.copyOf(waits).stream().sorted().toList();
        System.out.printf(
                ">> %s: the UI answered in %d ms (median), %d ms (95%%), %d ms (worst)%n",
                title, sorted.get(sorted.size() / 2), sorted.get(sorted.size() * 95 / 100), sorted.getLast());
    }
}
