package org.samovar.ui.form;

import static org.samovar.ui.Messages.message;

import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.widgets.Composite;
import org.samovar.engine.FlowKind;
import org.samovar.ide.NodeType;
import org.samovar.ide.form.Forms;
import org.samovar.ide.form.ScriptList;
import org.samovar.model.Node;
import org.samovar.model.Step;
import org.samovar.ui.Editing;
import org.samovar.ui.LargeDialog;
import org.samovar.ui.Ui;
import org.samovar.ui.help.ReferenceWindow;
import org.samovar.ui.run.PreviewOptions;

/** A form in a window of its own. All that is changed in it is one step of undo, and Cancel takes it back. */
public final class SettingsDialog extends LargeDialog {
    private static final int PREVIEW = IDialogConstants.CLIENT_ID;

    private final Editing editing;
    private final EObject subject;

    private SettingsDialog(Editing editing, EObject subject, String title) {
        super(title, hasScripts(subject) ? 1100 : 960, hasScripts(subject) ? 820 : 700);
        this.editing = editing;
        this.subject = subject;
    }

    private static boolean hasScripts(EObject subject) {
        return subject instanceof Node node
                && Forms.of(node).pages().get(0).parts().stream().anyMatch(ScriptList.class::isInstance);
    }

    /** For a step, an entry or the flow. */
    public static void edit(Editing editing, EObject subject) {
        String title = subject instanceof Node node
                ? NodeType.of(node).map(NodeType::name).orElse(node.getType())
                : editing.document().kind() == FlowKind.JOB
                        ? message("form.jobSettings")
                        : message("form.transformationSettings");
        SettingsDialog dialog = new SettingsDialog(editing, subject, title);
        editing.tryOut(message("form.changeSettings"), dialog::confirm);
        if (dialog.getReturnCode() == OK && subject instanceof Step step) {
            editing.learnFields(step);
        }
    }

    @Override
    protected void fill(Composite area) {
        SettingsPanel.create(area, editing, subject);
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        if (type().isPresent()) {
            createButton(parent, IDialogConstants.HELP_ID, message("common.help"), false);
            Ui.onHelp(parent, () -> buttonPressed(IDialogConstants.HELP_ID));
        }
        if (type().filter(NodeType::isInput).isPresent()) {
            createButton(parent, PREVIEW, message("common.preview"), false);
        }
        super.createButtonsForButtonBar(parent);
    }

    @Override
    protected void buttonPressed(int id) {
        super.buttonPressed(id);
        if (id == PREVIEW) {
            PreviewOptions.previewAtOnce(editing, (Step) subject);
        } else if (id == IDialogConstants.HELP_ID) {
            type().ifPresent(ReferenceWindow::show);
        }
    }

    private Optional<NodeType> type() {
        return subject instanceof Node node ? NodeType.of(node) : Optional.empty();
    }
}
