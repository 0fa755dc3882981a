package org.samovar.ui.editor;

import static org.samovar.ui.Messages.message;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.samovar.ide.Document;
import org.samovar.ide.Session;
import org.samovar.repository.Item;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;
import org.samovar.ui.repository.PlaceDialog;

/** Keeps an editor's document and its file in step: saves it, and notices when something else changes or moves it. */
final class Storage {
    private static final int POLL_MILLIS = 700;

    private final FlowEditor editor;
    private final Editing editing;
    private final IResourceChangeListener moves = this::followMove;
    private final Job watch = Job.createSystem(message("editor.watchingOpenFile"), (ICoreRunnable) _ -> look());
    private volatile Path path;
    private volatile String known;
    private boolean diverged;

    Storage(FlowEditor editor) {
        this.editor = editor;
        editing = editor.editing();
        agree();
    }

    void start() {
        ResourcesPlugin.getWorkspace().addResourceChangeListener(moves, IResourceChangeEvent.POST_CHANGE);
        watch.schedule(POLL_MILLIS);
        editor.diagram().canvas().addListener(SWT.Dispose, _ -> {
            ResourcesPlugin.getWorkspace().removeResourceChangeListener(moves);
            watch.cancel();
        });
    }

    /** Whether the file is gone, or holds another version that the user chose not to load. */
    boolean hasDiverged() {
        return diverged;
    }

    private void agree() {
        path = editing.document().isUntitled() ? null : editing.document().path();
        known = version(path);
        diverged = false;
    }

    /** Blank if there is no such file. */
    private static String version(Path file) {
        try {
            return file == null
                    ? ""
                    : Files.readAttributes(file, "lastModifiedTime,size,fileKey")
                            .toString();
        } catch (IOException _) {
            return "";
        }
    }

    private void look() {
        Control canvas = editor.diagram().canvas();
        if (!canvas.isDisposed()) {
            if (!version(path).equals(known)) {
                Ui.later(canvas, this::changedOnDisk);
            }
            watch.schedule(POLL_MILLIS);
        }
    }

    private void changedOnDisk() {
        String now = version(path);
        if (now.equals(known) || editing.isRecording()) {
            return;
        }
        Ui.commitTyping();
        known = now;
        boolean load = !now.isEmpty()
                && (!editor.hasEdits()
                        || MessageDialog.open(
                                        MessageDialog.QUESTION,
                                        Ui.shell(),
                                        message("editor.fileChanged"),
                                        message("editor.changedOnDisk", path.getFileName()),
                                        SWT.NONE,
                                        message("editor.keepMyChanges"),
                                        message("editor.loadTheFile"))
                                == 1);
        diverged = !load
                || !Ui.attempt(message("editor.cannotReload", path.getFileName()), () -> {
                    editing.replace(Document.read(path));
                    refreshResource(path);
                });
        editor.showState();
    }

    private void followMove(IResourceChangeEvent event) {
        IFile file = editor.getEditorInput().getAdapter(IFile.class);
        IResourceDelta delta = file == null ? null : event.getDelta().findMember(file.getFullPath());
        if (delta != null && (delta.getFlags() & IResourceDelta.MOVED_TO) != 0) {
            Path target = file.getWorkspace()
                    .getRoot()
                    .getFile(delta.getMovedToPath())
                    .getLocation()
                    .toPath();
            Ui.later(editor.diagram().canvas(), () -> {
                editing.document().movedTo(target);
                adopt();
            });
        }
    }

    boolean save() {
        if (editing.document().isUntitled()) {
            return saveAs();
        }
        boolean unseenChange = !version(path).equals(known) && Files.exists(path);
        return (!unseenChange
                        || MessageDialog.openConfirm(
                                Ui.shell(),
                                message("common.save"),
                                message("editor.replaceChanged", path.getFileName())))
                && write(path);
    }

    /** While a repository is connected, it is offered first. */
    boolean saveAs() {
        Optional<Session> session = Session.current();
        Document document = editing.document();
        Optional<PlaceDialog> dialog = session.flatMap(open -> Ui.await(message("editor.saveAs"), open::tree)
                .map(content -> new PlaceDialog(
                        open,
                        content,
                        new Item(
                                Session.holding(document.path()).isPresent()
                                        ? open.itemAt(document.path()).folder()
                                        : "/",
                                document.flow().getName(),
                                document.kind()),
                        true)));
        int answer = dialog.map(PlaceDialog::open).orElse(PlaceDialog.AS_FILE);
        if (answer != PlaceDialog.OK) {
            return answer == PlaceDialog.AS_FILE && saveAsFile();
        }
        editing.edit(
                message("common.rename"),
                () -> document.flow().setName(dialog.get().item().name()));
        return write(session.get().pathOf(dialog.get().item()));
    }

    private boolean saveAsFile() {
        Document document = editing.document();
        String extension = document.kind().extension();
        FileDialog dialog = new FileDialog(Ui.shell(), SWT.SAVE);
        dialog.setText(message("editor.saveAs"));
        dialog.setOverwrite(true);
        dialog.setFilterExtensions(new String[] {"*" + extension});
        dialog.setFilterPath(
                Session.isInDatabase(document.path())
                        ? System.getProperty("user.home")
                        : document.path().getParent().toString());
        dialog.setFileName(document.path().getFileName().toString());
        String chosen = dialog.open();
        if (chosen == null) {
            return false;
        }
        boolean complete = chosen.toLowerCase(Locale.ROOT).endsWith(extension);
        Path target = Path.of(complete ? chosen : chosen + extension);
        if (!complete
                && Files.exists(target)
                && !MessageDialog.openConfirm(
                        Ui.shell(), message("editor.saveAs"), message("editor.replaceFile", target))) {
            return false;
        }
        if (document.isUntitled() && document.flow().getName().equals(baseName(document.path()))) {
            editing.edit(message("common.rename"), () -> document.flow().setName(baseName(target)));
        }
        return write(target);
    }

    private static String baseName(Path file) {
        return file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    }

    private boolean write(Path target) {
        boolean inRepository =
                Session.isInDatabase(target) || Session.holding(target).isPresent();
        if (inRepository && !new RepositorySaving(editing).save(target)) {
            return false;
        }
        return Ui.attempt(message("editor.cannotSave", target.getFileName()), () -> {
            if (!inRepository) {
                editing.document().saveAs(target);
            }
            agree();
            refreshResource(target);
            adopt();
        });
    }

    private void adopt() {
        agree();
        editor.setFile(Session.isInDatabase(path) ? new StoredInput(path, editing.document()) : Editors.inputFor(path));
        editing.checkAgain();
    }

    private static void refreshResource(Path file) throws CoreException {
        for (IFile resource : ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(file.toUri())) {
            resource.refreshLocal(IResource.DEPTH_ZERO, null);
        }
    }
}
