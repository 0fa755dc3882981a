package org.samovar.ui;

import java.util.List;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.console.IConsoleConstants;
import org.samovar.ui.repository.RepositoryView;
import org.samovar.ui.run.ResultsView;

/** Files and outline on the left, the diagram in the middle, and its settings and results below. */
public final class Perspective implements IPerspectiveFactory {
    @Override
    public void createInitialLayout(IPageLayout layout) {
        IFolderLayout left = layout.createFolder("left", IPageLayout.LEFT, 0.17f, layout.getEditorArea());
        left.addView(IPageLayout.ID_PROJECT_EXPLORER);
        left.addView(RepositoryView.ID);
        layout.addShowViewShortcut(RepositoryView.ID);
        layout.createFolder("outline", IPageLayout.BOTTOM, 0.5f, "left").addView(IPageLayout.ID_OUTLINE);
        IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.6f, layout.getEditorArea());
        for (String view : List.of(
                IPageLayout.ID_PROP_SHEET,
                ResultsView.ID,
                IConsoleConstants.ID_CONSOLE_VIEW,
                IPageLayout.ID_PROBLEM_VIEW)) {
            bottom.addView(view);
            layout.addShowViewShortcut(view);
        }
        layout.addShowViewShortcut(IPageLayout.ID_PROJECT_EXPLORER);
        layout.addShowViewShortcut(IPageLayout.ID_OUTLINE);
        layout.addNewWizardShortcut(Ui.ID + ".newTransformation");
        layout.addNewWizardShortcut(Ui.ID + ".newJob");
        layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.folder");
        layout.addActionSet(IDebugUIConstants.LAUNCH_ACTION_SET);
    }
}
