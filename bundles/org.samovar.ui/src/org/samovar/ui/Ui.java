package org.samovar.ui;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.keys.IBindingService;
import org.samovar.core.SamovarException;

/** Small services that all of the user interface needs. */
public final class Ui {
    public static final String ID = "org.samovar.ui";
    private static final String HELP = ID + ".help";
    private static final String COMMIT = ID + ".commit";

    private Ui() {}

    /** Work whose failure the user should hear of. */
    @FunctionalInterface
    public interface Work {
        void run() throws IOException, CoreException;
    }

    public static IWorkbenchPage page() {
        IWorkbench workbench = PlatformUI.getWorkbench();
        return Objects.requireNonNullElseGet(
                        workbench.getActiveWorkbenchWindow(), () -> workbench.getWorkbenchWindows()[0])
                .getActivePage();
    }

    public static Shell shell() {
        return PlatformUI.getWorkbench().getModalDialogShellProvider().getShell();
    }

    /** Returns whether it worked. If not, the user is told why. */
    public static boolean attempt(String title, Work work) {
        try {
            work.run();
            return true;
        } catch (IOException | CoreException | SamovarException e) {
            tell(title, e);
            return false;
        }
    }

    /** Works off the UI thread while the user waits. Empty if it failed, which the user is told, or was cancelled. */
    public static <T> Optional<T> await(String title, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        try {
            PlatformUI.getWorkbench().getProgressService().busyCursorWhile(monitor -> {
                monitor.beginTask(title, IProgressMonitor.UNKNOWN);
                Thread worker = new Thread(task, title);
                worker.setDaemon(true);
                worker.start();
                while (worker.isAlive() && !monitor.isCanceled()) {
                    worker.join(50);
                }
            });
            return task.cancel(true) ? Optional.empty() : Optional.of(task.get());
        } catch (InvocationTargetException | ExecutionException e) {
            tell(title, e.getCause());
        } catch (InterruptedException _) {
            task.cancel(true);
        }
        return Optional.empty();
    }

    /** Works off the UI thread while the user goes on. The result, or what went wrong, comes back on it unless the widget is gone. */
    public static <T> void inBackground(
            Widget widget, String title, Callable<T> work, Consumer<T> done, Consumer<String> failed) {
        Thread worker = new Thread(
                () -> {
                    try {
                        T result = work.call();
                        later(widget, () -> done.accept(result));
                    } catch (Exception e) {
                        later(widget, () -> failed.accept(SamovarException.describe(e)));
                    }
                },
                title);
        worker.setDaemon(true);
        worker.start();
    }

    /** What has been typed counts before the work starts. */
    public static Button button(Composite parent, String label, Runnable work) {
        return WidgetFactory.button(SWT.PUSH)
                .text(label)
                .onSelect(_ -> {
                    commitTyping();
                    work.run();
                })
                .create(parent);
    }

    private static void tell(String title, Throwable failure) {
        MessageDialog.openError(
                shell(),
                title,
                failure instanceof CoreException ? failure.getMessage() : SamovarException.describe(failure));
    }

    /** Runs on the UI thread after the events that are waiting, unless the widget is gone by then. */
    public static void later(Widget widget, Runnable work) {
        if (!widget.isDisposed()) {
            PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
                if (!widget.isDisposed()) {
                    work.run();
                }
            });
        }
    }

    /** What is typed into the control counts when it loses the focus, and before anything is saved or run. */
    public static void onCommit(Control control, Runnable commit) {
        control.setData(COMMIT, commit);
        control.addListener(SWT.FocusOut, _ -> commit.run());
    }

    public static void commitTyping() {
        Control focus = Display.getCurrent().getFocusControl();
        if (focus != null && focus.getData(COMMIT) instanceof Runnable commit) {
            commit.run();
        }
    }

    /** While the control has the focus, keys such as Delete and Ctrl+A are its own and not the diagram's. */
    public static void keepKeys(Control control) {
        IBindingService keys = PlatformUI.getWorkbench().getService(IBindingService.class);
        control.addListener(SWT.FocusIn, _ -> keys.setKeyFilterEnabled(false));
        control.addListener(SWT.FocusOut, _ -> keys.setKeyFilterEnabled(true));
        control.addListener(SWT.Dispose, _ -> keys.setKeyFilterEnabled(true));
    }

    /** For F1 in the control or in one of its children. */
    public static void onHelp(Control control, Runnable help) {
        control.setData(HELP, help);
        // SWT's own help event takes Shift+F1 on Linux.
        Listener key = event -> {
            if (event.keyCode == SWT.F1 && event.widget instanceof Control focus && nearestWithHelp(focus) == control) {
                event.doit = false;
                later(control, help);
            }
        };
        control.getDisplay().addFilter(SWT.KeyDown, key);
        control.addListener(SWT.Dispose, event -> event.display.removeFilter(SWT.KeyDown, key));
    }

    private static Control nearestWithHelp(Control control) {
        return control == null || control.getData(HELP) != null ? control : nearestWithHelp(control.getParent());
    }

    /** Whether the event types a character, rather than giving a command. */
    public static boolean isTyping(Event event) {
        int modifiers = event.stateMask & (SWT.MOD1 | SWT.CTRL | SWT.ALT);
        // Windows reports AltGr as Ctrl and Alt.
        return !Character.isISOControl(event.character) && (modifiers == 0 || modifiers == (SWT.CTRL | SWT.ALT));
    }

    /** The icon may be null. */
    public static Action action(String label, String icon, Runnable work) {
        Action action = new Action(label) {
            @Override
            public void run() {
                work.run();
            }
        };
        if (icon != null) {
            action.setImageDescriptor(Icons.descriptor(icon));
            action.setDisabledImageDescriptor(Icons.faded(icon));
        }
        return action;
    }

    /** As a label shows it literally. */
    public static String plain(String text) {
        return text.replace("&", "&&");
    }
}
