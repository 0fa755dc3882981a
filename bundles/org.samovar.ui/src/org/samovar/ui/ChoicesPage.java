package org.samovar.ui;

import org.eclipse.jface.preference.BooleanFieldEditor;
import org.eclipse.jface.preference.FieldEditorPreferencePage;
import org.eclipse.jface.preference.IntegerFieldEditor;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;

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
        addField(new BooleanFieldEditor(Choices.SHOW_GRID, "Show the grid", getFieldEditorParent()));
        addField(new BooleanFieldEditor(Choices.SNAP, "Snap to the grid", getFieldEditorParent()));
        addField(new BooleanFieldEditor(
                Choices.SAVE_BEFORE_RUN, "Save before a run without asking", getFieldEditorParent()));
        IntegerFieldEditor rows =
                new IntegerFieldEditor(Choices.PREVIEW_ROWS, "Rows in a preview:", getFieldEditorParent());
        rows.setValidRange(1, 1_000_000);
        addField(rows);
    }
}
