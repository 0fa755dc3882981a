package org.samovar.ui.editor;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.ui.PlatformUI;
import org.samovar.ui.Ui;

/** Serves each command that is named after a {@link DiagramAction}. */
public final class ActionHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        DiagramAction action = DiagramAction.valueOf(event.getCommand().getId().substring(Ui.ID.length() + 1));
        Editors.active().ifPresent(action::runOn);
        return null;
    }

    @Override
    public boolean isHandled() {
        return PlatformUI.getWorkbench().getWorkbenchWindowCount() > 0
                && Editors.active().isPresent();
    }
}
