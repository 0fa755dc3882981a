package org.samovar.search;

import static org.samovar.search.Messages.message;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.PlatformUI;
import org.samovar.ide.Document;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.Editors;
import org.samovar.ui.editor.FlowEditor;

/** The transformations and jobs that are open in editors. */
public final class OpenFiles {
    private OpenFiles() {}

    /** For the UI thread. */
    static List<FlowEditor> editors() {
        return Stream.of(PlatformUI.getWorkbench().getWorkbenchWindows())
                .flatMap(window -> Stream.of(window.getPages()))
                .flatMap(page -> Stream.of(page.getEditorReferences()))
                .map(reference -> reference.getEditor(false))
                .filter(FlowEditor.class::isInstance)
                .map(FlowEditor.class::cast)
                .toList();
    }

    static Path pathOf(FlowEditor editor) {
        return editor.editing().document().path();
    }

    /** What saving would write, for each editor with unsaved edits. Any thread may ask. */
    public static Map<Path, byte[]> unsaved() {
        return contents(FlowEditor::isDirty);
    }

    /** Those, and the open files that are not in the workspace. */
    static Map<Path, byte[]> unindexed() {
        return contents(editor -> editor.isDirty() || editor.getEditorInput().getAdapter(IFile.class) == null);
    }

    private static Map<Path, byte[]> contents(Predicate<FlowEditor> wanted) {
        return PlatformUI.getWorkbench()
                .getDisplay()
                .syncCall(() -> editors().stream()
                        .filter(wanted)
                        .collect(Collectors.toMap(
                                OpenFiles::pathOf,
                                editor -> editor.editing().document().xml().write(),
                                (first, _) -> first)));
    }

    /** An editor follows its file to a new place, but does not see that the content has changed on the way. */
    public static void reloadAfterMove(List<Path> places) {
        Job job = Job.createSystem(message("move.update"), (ICoreRunnable) _ -> PlatformUI.getWorkbench()
                .getDisplay()
                .asyncExec(() -> {
                    for (FlowEditor editor : editors()) {
                        if (places.contains(pathOf(editor)) && !editor.isDirty()) {
                            Ui.attempt(
                                    message("move.update"),
                                    () -> editor.editing().replace(Document.read(pathOf(editor))));
                        }
                    }
                }));
        // The rule makes it wait until the whole move is done.
        job.setRule(ResourcesPlugin.getWorkspace().getRoot());
        job.schedule();
    }

    /** Selects the step or entry, also in a file that was never saved. */
    static void show(Path file, String node) {
        editors().stream()
                .filter(editor -> pathOf(editor).equals(file))
                .findFirst()
                .ifPresentOrElse(
                        editor -> {
                            editor.getSite().getPage().activate(editor);
                            editor.reveal(node);
                        },
                        () -> Editors.open(file, node));
    }
}
