package org.samovar.ui;

import static org.samovar.ui.Messages.message;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.IntegerFieldEditor;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.samovar.ide.TranslationKit;

/** Samovar's page in the Preferences dialog. */
public final class ChoicesPage extends FieldEditorPreferencePage implements IWorkbenchPreferencePage {
    public ChoicesPage() {
        super(GRID);
    }

    @Override
    public void init(IWorkbench workbench) {
        setPreferenceStore(Choices.STORE);
    }

    @Override
    protected void createFieldEditors() {
        addField(new BooleanFieldEditor(Choices.SHOW_GRID, message("ui.showTheGrid"), getFieldEditorParent()));
        addField(new BooleanFieldEditor(Choices.SNAP, message("ui.snapToGrid"), getFieldEditorParent()));
        addField(new BooleanFieldEditor(Choices.SAVE_BEFORE_RUN, message("ui.saveBeforeRun"), getFieldEditorParent()));
        IntegerFieldEditor rows =
                new IntegerFieldEditor(Choices.PREVIEW_ROWS, message("ui.previewRows"), getFieldEditorParent());
        rows.setValidRange(1, 1_000_000);
        addField(rows);
    }

    @Override
    protected void contributeButtons(Composite bar) {
        ((GridLayout) bar.getLayout()).numColumns++;
        Ui.button(
                bar,
                message("ui.exportTexts.ask"),
                () -> Optional.ofNullable(new DirectoryDialog(getShell()).open())
                        .ifPresent(folder ->
                                Ui.attempt(message("common.export"), () -> TranslationKit.export(Path.of(folder)))));
    }
}
