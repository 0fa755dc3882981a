package org.samovar.ui.help;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.samovar.engine.FlowKind;
import org.samovar.ui.editor.Editors;

/** The Help menu's way to the reference. It starts at the step that is selected in the active diagram. */
public final class ReferenceHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        Editors.active()
                .ifPresentOrElse(
                        editor -> editor.diagram().showReference(),
                        () -> ReferenceWindow.show(FlowKind.TRANSFORMATION, Optional.empty()));
        return null;
    }
}
