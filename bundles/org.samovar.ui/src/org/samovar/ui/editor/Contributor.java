package org.samovar.ui.editor;

import org.eclipse.jface.action.IMenuManager;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.part.EditorActionBarContributor;

/** Gives the workbench's menus the active diagram's actions. */
public final class Contributor extends EditorActionBarContributor {
    @Override
    public void contributeToMenu(IMenuManager bar) {
        bar.insertAfter(IWorkbenchActionConstants.M_EDIT, Menus.diagramMenu());
    }

    @Override
    public void setActiveEditor(IEditorPart part) {
        if (part instanceof FlowEditor editor) {
            DiagramAction.GLOBAL.forEach(
                    (which, global) -> getActionBars().setGlobalActionHandler(global.getId(), editor.action(which)));
            getActionBars().updateActionBars();
        }
    }
}
