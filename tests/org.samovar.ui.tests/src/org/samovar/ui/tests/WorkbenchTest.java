package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.engine.FlowKind;
import org.samovar.ide.Document;
import org.samovar.ide.NodeType;
import org.samovar.ide.edit.HopEdits;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.model.Node;
import org.samovar.ui.Ui;

/** Gives each test an empty workbench and a folder, and fails it if anything was logged as an error. */
abstract class WorkbenchTest {
    @TempDir
    Path folder;

    @RegisterExtension
    final AfterTestExecutionCallback evidence = test -> test.getExecutionException()
            .ifPresent(_ ->
                    User.photograph("failed-" + test.getRequiredTestMethod().getName()));

    private final List<IStatus> errors = new CopyOnWriteArrayList<>();
    private final ILogListener log = (status, _) -> {
        if (status.matches(IStatus.ERROR)) {
            errors.add(status);
        }
    };

    @BeforeEach
    void start() {
        Platform.addLogListener(log);
        User.act(() -> {
            Shell window = Ui.page().getWorkbenchWindow().getShell();
            window.setMaximized(true);
            window.forceActive();
        });
        Screen.awaitWorkbench();
    }

    @AfterEach
    void end() {
        for (int i = 0;
                i < 5
                        && User.ui(() -> Display.getCurrent().getActiveShell()
                                != Ui.page().getWorkbenchWindow().getShell());
                i++) {
            User.press(java.awt.event.KeyEvent.VK_ESCAPE);
            User.settle(300);
        }
        User.act(() -> Ui.page().closeAllEditors(false));
        Platform.removeLogListener(log);
        assertEquals(List.of(), errors);
    }

    static Path product() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("samovar.products")))) {
            return files.filter(file -> file.endsWith("pan.sh"))
                    .findFirst()
                    .orElseThrow()
                    .getParent();
        }
    }

    /** Runs a script of the built product and gives what it printed. */
    static String launch(int expectedExit, String script, String... arguments)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(product().resolve(script).toString()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(expectedExit, process.waitFor(), output);
        return output;
    }

    /** Saves a transformation of steps of those types in a row, each named after its type. */
    Path chain(String name, String... types) {
        Path file = folder.resolve(name + ".ktr");
        Document document = Document.untitled(FlowKind.TRANSFORMATION, name, folder);
        Node before = null;
        for (int i = 0; i < types.length; i++) {
            Node node = NodeType.search(NodeType.all(FlowKind.TRANSFORMATION), types[i])
                    .get(0)
                    .create();
            NodeEdits.add(document.flow(), node, 64 + i % 20 * 160, 96 + i / 20 * 112);
            if (before != null) {
                HopEdits.connect(before, node);
            }
            before = node;
        }
        assertDoesNotThrow(() -> document.saveAs(file));
        return file;
    }
}
