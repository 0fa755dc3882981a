package org.samovar.ui.run;

import static org.samovar.ui.Messages.message;

import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.ILaunchShortcut;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IEditorPart;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.ide.Document;
import org.samovar.ide.Ide;
import org.samovar.ui.Choices;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.FlowEditor;

/** Starts runs: from F9, and from Run As. */
public final class Launcher implements ILaunchShortcut {
    public static void run(FlowEditor editor) {
        Document document = editor.editing().document();
        if (document.isUntitled() || editor.isDirty()) {
            boolean agreed = Choices.STORE.getBoolean(Choices.SAVE_BEFORE_RUN)
                    || MessageDialog.open(
                                    MessageDialog.QUESTION,
                                    Ui.shell(),
                                    message("run.run"),
                                    message("run.saveFirst", editor.getPartName()),
                                    SWT.NONE,
                                    message("common.save"),
                                    message("common.cancel"))
                            == 0;
            if (!agreed || !editor.save()) {
                return;
            }
        }
        if (document.kind() != FlowKind.JOB
                || Ui.page().saveAllEditors(!Choices.STORE.getBoolean(Choices.SAVE_BEFORE_RUN))) {
            run(document.snapshot());
        }
    }

    private static void run(FlowFile file) {
        RunMonitor.INSTANCE.start();
        Ui.attempt(
                message("run.run"),
                () -> RunOptionsDialog.ask(file, message("run.run"))
                        .ifPresent(configuration -> DebugUITools.launch(configuration, ILaunchManager.RUN_MODE)));
    }

    @Override
    public void launch(IEditorPart part, String mode) {
        if (part instanceof FlowEditor editor) {
            run(editor);
        }
    }

    @Override
    public void launch(ISelection selection, String mode) {
        IFile file = Adapters.adapt(((IStructuredSelection) selection).getFirstElement(), IFile.class);
        if (file != null && Ui.page().saveAllEditors(true)) {
            Ui.attempt(
                    message("run.run"),
                    () -> run(Ide.ENGINE.load(file.getLocation().toPath())));
        }
    }
}
