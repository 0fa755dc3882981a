package org.samovar.ui.run;

import static org.samovar.ui.Messages.message;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchListener;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.samovar.engine.Hold;
import org.samovar.ide.Ide;
import org.samovar.ide.run.LiveRun;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;

/** Knows each file's latest run, and tells the views now and then while any is under way. For the UI thread. */
public final class RunMonitor {
    public static final RunMonitor INSTANCE = new RunMonitor();
    private static final int TICK_MILLIS = 200;

    /** Drawing takes a core from the run, so one that lasts is drawn less often. */
    private static final int SLOW_TICK_MILLIS = 800;

    private static final int ENDED_RUNS_KEPT = 8;

    private final List<LiveRun> runs = new ArrayList<>();
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final AtomicBoolean started = new AtomicBoolean();
    private final Runnable tick = this::tick;
    private RunConsole console;

    private RunMonitor() {}

    /** Any thread may call it, and more than once. */
    public void start() {
        if (!started.getAndSet(true)) {
            LiveRun.watch(run -> {
                Display display = PlatformUI.getWorkbench().getDisplay();
                display.asyncExec(() -> add(run));
                run.holds().watch(() -> display.asyncExec(() -> showHold(run)));
            });
            PlatformUI.getWorkbench().addWorkbenchListener(new IWorkbenchListener() {
                @Override
                public boolean preShutdown(IWorkbench workbench, boolean forced) {
                    return stopAll(forced);
                }

                @Override
                public void postShutdown(IWorkbench workbench) {
                    runs.clear();
                }
            });
        }
    }

    /** The listener is called for as long as the widget lives. */
    public void listen(Widget owner, Runnable listener) {
        start();
        listeners.add(listener);
        owner.addListener(SWT.Dispose, _ -> listeners.remove(listener));
    }

    public Optional<LiveRun> latest() {
        return runs.stream().findFirst();
    }

    public Optional<LiveRun> runOf(Path file) {
        return runs.stream()
                .filter(run -> run.file().location().localPath().equals(Optional.of(file)))
                .findFirst();
    }

    /** The latest that is of this file or has called it. */
    public Optional<LiveRun> runWith(Path file) {
        return runs.stream().filter(run -> run.fileAt(file).isPresent()).findFirst();
    }

    /** Lets the current branch go. Another that is held takes its place meanwhile. */
    public void release(LiveRun run, Consumer<Hold> how) {
        run.holds().current().ifPresent(how);
        showHold(run);
    }

    /** Opens the job at the entry before which the current branch is held. */
    void showHold(LiveRun run) {
        run.holds().current().ifPresent(hold -> {
            Ide.pathOf(hold.job().location()).ifPresent(path -> Editors.open(path, hold.entry()));
            showResults();
        });
        tick();
    }

    public void togglePause(LiveRun run) {
        run.setPaused(!run.isPaused());
        tick();
    }

    private void add(LiveRun run) {
        console = console == null ? new RunConsole() : console;
        if (runs.stream().noneMatch(LiveRun::isRunning)) {
            console.clear();
        }
        // Only the latest run of a file is shown, and each holds its samples.
        runs.removeIf(other ->
                !other.isRunning() && other.file().location().equals(run.file().location()));
        runs.removeAll(runs.stream()
                .filter(other -> !other.isRunning())
                .skip(ENDED_RUNS_KEPT)
                .toList());
        runs.add(0, run);
        showResults();
        tick();
    }

    private static void showResults() {
        // Showing alone leaves it behind an active view of the same stack, such as Properties.
        Ui.attempt(
                message("run.run"),
                () -> Ui.page().bringToTop(Ui.page().showView(ResultsView.ID, null, IWorkbenchPage.VIEW_VISIBLE)));
    }

    private void tick() {
        // Asked first, so that the last round sees everything.
        boolean again = runs.stream().anyMatch(LiveRun::isRunning);
        runs.forEach(console::drain);
        listeners.forEach(Runnable::run);
        if (again) {
            Display.getCurrent()
                    .timerExec(Math.clamp(runs.getFirst().elapsedMillis() / 2, TICK_MILLIS, SLOW_TICK_MILLIS), tick);
        }
    }

    /** A stopped run removes its unfinished files. */
    private boolean stopAll(boolean forced) {
        List<LiveRun> running = runs.stream().filter(LiveRun::isRunning).toList();
        if (running.isEmpty()
                || !forced
                        && !MessageDialog.openConfirm(
                                Ui.shell(),
                                message("run.exit"),
                                message("run.confirmExit", running.get(0).file().name()))) {
            return running.isEmpty();
        }
        running.forEach(LiveRun::stop);
        Ui.await(message("run.stopping"), () -> {
            while (running.stream().anyMatch(LiveRun::isRunning)) {
                Thread.sleep(TICK_MILLIS);
            }
            return true;
        });
        return true;
    }
}
