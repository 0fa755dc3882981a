package org.samovar.ui;

import static org.samovar.ui.Messages.message;

import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Inspection;
import org.samovar.ide.check.Markers;
import org.samovar.ide.check.WorkspaceCheck;

/** Inspects a snapshot of a document in the background whenever its edits pause. */
final class LiveCheck {
    private static final int PAUSE_MILLIS = 200;

    private final Editing editing;
    private final Display display = Display.getCurrent();
    private final Runnable start = this::start;
    /** Keeps the checks in order, so that the last one's markers stay. */
    private final ExecutorService worker = Executors.newSingleThreadExecutor(BasicThreadFactory.builder()
            .daemon(true)
            .namingPattern("Samovar check")
            .build());

    private Inspection latest = Inspection.NONE;
    private volatile int requested;
    private Set<String> asking = Set.of();
    private Path marked;

    LiveCheck(Editing editing) {
        this.editing = editing;
    }

    Inspection latest() {
        return latest;
    }

    void request() {
        requested++;
        display.timerExec(PAUSE_MILLIS, start);
    }

    /** The named steps ask their databases. */
    Inspection fresh(Set<String> steps) {
        FlowFile snapshot = editing.document().snapshot();
        Ui.await(message("ui.findingTheFields"), () -> WorkspaceCheck.inspect(() -> snapshot, steps))
                .ifPresent(found -> latest = found);
        return latest;
    }

    /** Like {@link #request}, with those steps asking their databases. */
    void ask(Set<String> steps) {
        asking = steps;
        request();
    }

    private void start() {
        if (worker.isShutdown()) {
            return;
        }
        int request = requested;
        Set<String> steps = asking;
        asking = Set.of();
        FlowFile snapshot = editing.document().snapshot();
        Path path = editing.document().path();
        worker.execute(() -> SafeRunner.run(() -> {
            if (request != requested) {
                return;
            }
            Inspection found = WorkspaceCheck.inspect(() -> snapshot, steps);
            markOnly(path);
            Markers.show(path, found.findings());
            if (!display.isDisposed()) {
                display.asyncExec(() -> answer(request, found));
            }
        }));
    }

    private void answer(int request, Inspection found) {
        if (request == requested) {

            latest = found;
            editing.notifyListeners();
        }
    }

    /** A file that is left gets back the problems of its saved state. */
    private void markOnly(Path path) throws CoreException {
        if (marked != null && !marked.equals(path)) {
            WorkspaceCheck.check(marked);
        }
        marked = path;
    }

    void close() {
        requested++;
        if (!PlatformUI.getWorkbench().isClosing()) {
            worker.execute(() -> SafeRunner.run(() -> markOnly(null)));
        }
        worker.shutdown();
    }
}
