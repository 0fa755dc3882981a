package org.samovar.review;

import static org.samovar.review.Messages.message;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.dialogs.MessageDialog;
import org.samovar.cli.datatest.Bench;
import org.samovar.cli.datatest.DataTest;
import org.samovar.cli.datatest.Pinning;
import org.samovar.core.file.FileChanges;
import org.samovar.core.file.Location;
import org.samovar.engine.FlowFile;
import org.samovar.ide.Document;
import org.samovar.ide.Ide;
import org.samovar.ide.Session;
import org.samovar.ide.run.RunSettings;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;
import org.samovar.ui.run.PreviewButton;

/** Pins a step's rows as a data test, and opens that. */
public final class PinButton implements PreviewButton {
    @Override
    public void press(Previewed previewed) {
        pin(previewed.editing(), previewed.step(), previewed.settings());
    }

    /** Whether it has a folder in which tests can stand beside it. */
    static boolean isFile(Document document) {
        return !document.isUntitled() && !Session.isInDatabase(document.path());
    }

    static void pin(Editing editing, String step, RunSettings settings) {
        if (!isFile(editing.document())) {
            MessageDialog.openInformation(Ui.shell(), message("pin.title"), message("pin.needsFile"));
            return;
        }

        FlowFile snapshot = editing.document().snapshot();
        Bench bench = new Bench(
                Ide.ENGINE, Ide.REGISTRY, file -> settings.options(file).log((_, _, _) -> {}));
        Pinning pinning = new Pinning(bench, snapshot, settings.parameters(), settings.variables());
        PinDialog dialog = new PinDialog(editing.document().path(), step);
        if (!mayRun(pinning, step) || !dialog.confirm()) {
            return;
        }
        Path target = dialog.file();
        Ui.await(message("pin.title"), () -> {
                    DataTest test = pinning.pin(step, dialog.isAlone(), dialog.rows());
                    FileChanges.replace(Location.of(target), test.text().getBytes(StandardCharsets.UTF_8));
                    for (IFile file :
                            ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(target.toUri())) {
                        file.refreshLocal(IResource.DEPTH_ZERO, null);
                    }
                    return target;
                })
                .filter(_ -> !editing.isRecording())
                .ifPresent(DataTestsView::open);
    }

    private static boolean mayRun(Pinning pinning, String step) {
        return Ui.await(message("pin.title"), () -> pinning.doubtAbout(step))
                .filter(doubt -> doubt.isEmpty()
                        || MessageDialog.openQuestion(
                                Ui.shell(), message("pin.title"), message("pin.allow", step, doubt.get())))
                .isPresent();
    }
}
