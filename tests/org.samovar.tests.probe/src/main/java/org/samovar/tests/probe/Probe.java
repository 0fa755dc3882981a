package org.samovar.tests.probe;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.navigator.CommonNavigator;
import org.eclipse.ui.navigator.CommonViewer;

/**
 * Prints what a workbench shows, and closes it. Given the system properties probe.file and probe.result, it first opens
 * and runs the one file, and waits for the other. It knows nothing of Samovar, so it also works in a host without it.
 */
public final class Probe implements IStartup {
    private final Display display = PlatformUI.getWorkbench().getDisplay();

    @Override
    public void earlyStartup() {
        display.asyncExec(() -> {
            try {
                describeWindow();
                String file = System.getProperty("probe.file");
                if (file != null) {
                    openAndRun(imported(Path.of(file)), Path.of(System.getProperty("probe.result")));
                }
                // After all that the run has queued.
                display.asyncExec(PlatformUI.getWorkbench()::close);
            } catch (CoreException | IOException | RuntimeException e) {
                e.printStackTrace();
                Runtime.getRuntime().halt(1);
            }
        });
    }

    private static void describeWindow() {
        System.out.println("window: product " + Platform.getProduct().getName());
        System.out.println("window: title " + window().getShell().getText());
        System.out.println("window: perspective " + page().getPerspective().getId());
        for (MenuItem menu : window().getShell().getMenuBar().getItems()) {
            items(menu.getMenu())
                    .forEach(item -> System.out.println("window: menu " + label(menu) + " > " + label(item)));
        }
    }

    private static IFile imported(Path file) throws CoreException, IOException {
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("probe");
        project.create(null);
        project.open(null);
        IFile copy = project.getFile(file.getFileName().toString());
        copy.create(Files.readAllBytes(file), IResource.NONE, null);
        return copy;
    }

    private void openAndRun(IFile file, Path result) throws CoreException {
        System.out.println("editor: " + IDE.openEditor(page(), file).getClass().getName());
        CommonViewer explorer = ((CommonNavigator) page().showView(IPageLayout.ID_PROJECT_EXPLORER)).getCommonViewer();
        explorer.refresh();
        explorer.setSelection(new StructuredSelection(file), true);
        agreeToDialogs();
        choose(item(item(explorer.getTree().getMenu(), "Run As").getMenu(), "Transformation or Job"));
        while (!Files.exists(result)) {
            if (!display.readAndDispatch()) {
                display.sleep();
            }
        }
    }

    /** From now on. */
    private void agreeToDialogs() {
        display.timerExec(100, this::agreeToDialogs);
        for (Shell shell : display.getShells()) {
            if (!shell.isDisposed() && shell.isVisible() && shell.getDefaultButton() != null) {
                System.out.println("dialog: " + shell.getText());
                choose(shell.getDefaultButton());
            }
        }
    }

    private static void choose(Widget widget) {
        widget.notifyListeners(SWT.Selection, null);
    }

    private static MenuItem item(Menu menu, String label) {
        return items(menu)
                .filter(item -> label(item).endsWith(label))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("There is no " + label + " in "
                        + items(menu).map(Probe::label).toList()));
    }

    /** A menu is filled when it is about to show. */
    private static Stream<MenuItem> items(Menu menu) {
        menu.notifyListeners(SWT.Show, null);
        return Stream.of(menu.getItems()).filter(item -> !item.getText().isEmpty());
    }

    /** Without its mnemonic and its key. */
    private static String label(MenuItem item) {
        return item.getText().replaceAll("&|\t.*", "");
    }

    private static IWorkbenchWindow window() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0];
    }

    private static IWorkbenchPage page() {
        return window().getActivePage();
    }
}
