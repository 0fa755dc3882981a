package org.samovar.ui.editor;

import static org.samovar.ui.Messages.message;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.FileStoreEditorInput;
import org.eclipse.ui.part.FileEditorInput;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowKind;
import org.samovar.ide.Document;
import org.samovar.ide.Flows;
import org.samovar.ide.Ide;
import org.samovar.ide.Session;
import org.samovar.ide.check.Markers;
import org.samovar.ui.Ui;

/** Opens transformations and jobs. */
public final class Editors {
    private Editors() {}

    static String idFor(FlowKind kind) {
        return Ui.ID + "." + kind;
    }

    public static Optional<FlowEditor> active() {
        return Optional.ofNullable(Ui.page())
                .map(IWorkbenchPage::getActiveEditor)
                .filter(FlowEditor.class::isInstance)
                .map(FlowEditor.class::cast);
    }

    /** A file of the workspace is opened as such. */
    static IEditorInput inputFor(Path file) {
        return Markers.fileAt(file)
                .<IEditorInput>map(FileEditorInput::new)
                .orElseGet(
                        () -> new FileStoreEditorInput(EFS.getLocalFileSystem().getStore(file.toUri())));
    }

    /** Selects the step or entry of that name, if there is one. */
    public static void open(Path file, String node) {
        Optional<IEditorInput> input = Session.isInDatabase(file)
                ? Ui.await(message("common.open"), () -> new StoredInput(file, Document.read(file)))
                : Optional.of(inputFor(file));
        Ui.attempt(message("common.open"), () -> {
            if (input.isPresent()
                    && Ui.page()
                                    .openEditor(
                                            input.get(),
                                            idFor(Flows.kindOf(file)),
                                            true,
                                            IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID)
                            instanceof FlowEditor editor) {
                editor.reveal(node);
            }
        });
    }

    public static void open(Location file, String node) {
        Ide.pathOf(file)
                .ifPresentOrElse(
                        path -> open(path, node),
                        () -> MessageDialog.openInformation(
                                Ui.shell(), message("common.open"), message("editor.notLocal", file)));
    }

    /** Closes the editors of that path and those below it. False if the user would not have that. */
    public static boolean closeBelow(Path path) {
        return Ui.page()
                .closeEditors(
                        Stream.of(Ui.page().getEditorReferences())
                                .filter(each -> each.getEditor(false) instanceof FlowEditor editor
                                        && editor.editing().document().path().startsWith(path))
                                .toArray(IEditorReference[]::new),
                        true);
    }

    public static void openNew(FlowKind kind) {
        openNew(kind, Session.current().map(Session::root).orElseGet(Editors::likelyFolder));
    }

    public static void openNew(FlowKind kind, Path folder) {
        Set<String> taken = Stream.of(Ui.page().getEditorReferences())
                .map(IEditorReference::getName)
                .collect(Collectors.toSet());

        String name = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> kind == FlowKind.JOB
                        ? message("editor.untitledJob", number)
                        : message("editor.untitledTransformation", number))
                .filter(each -> !taken.contains(each + kind.extension())
                        && !Files.exists(folder.resolve(each + kind.extension())))
                .findFirst()
                .orElseThrow();
        Ui.attempt(
                message("common.new"),
                () -> Ui.page().openEditor(new UntitledInput(Document.untitled(kind, name, folder)), idFor(kind)));
    }

    /** That of the selected resource, or of the open diagram, or the user's home. */
    private static Path likelyFolder() {
        IResource selected = Ui.page().getSelection() instanceof IStructuredSelection items
                ? Adapters.adapt(items.getFirstElement(), IResource.class)
                : null;
        if (selected != null && selected.getLocation() != null) {
            return (selected instanceof IFile ? selected.getParent() : selected)
                    .getLocation()
                    .toPath();
        }
        return active().map(editor -> editor.editing().document().path().getParent())
                .orElse(Path.of(System.getProperty("user.home")));
    }

    /** The Problems view itself opens only files of the workspace. */
    public static void openProblemsOfOtherFiles(Display display) {
        display.addFilter(SWT.DefaultSelection, event -> {
            IMarker problem = event.item == null ? null : Adapters.adapt(event.item.getData(), IMarker.class);
            if (problem != null
                    && !(problem.getResource() instanceof IFile)
                    && problem.getAttribute(Markers.FILE, null) != null) {
                display.asyncExec(() ->
                        open(Path.of(problem.getAttribute(Markers.FILE, "")), problem.getAttribute(Markers.NODE, "")));
            }
        });
    }
}
