package org.samovar.ui;

import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.ui.preferences.ScopedPreferenceStore;

/** The user's preferences. */
public final class Choices {
    public static final String SHOW_GRID = "showGrid";
    public static final String SNAP = "snapToGrid";
    public static final String PREVIEW_ROWS = "previewRows";
    public static final String SAVE_BEFORE_RUN = "saveBeforeRun";
    public static final IPreferenceStore STORE = new ScopedPreferenceStore(InstanceScope.INSTANCE, Ui.ID);

    static {
        STORE.setDefault(SHOW_GRID, true);
        STORE.setDefault(SNAP, true);
        STORE.setDefault(PREVIEW_ROWS, 1000);
    }

    private Choices() {}
}
