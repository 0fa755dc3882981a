package org.samovar.review;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.handlers.HandlerUtil;

/** Runs the data tests of the active editor's file, or of the selected files and folders. */
public final class RunTestsHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        if (HandlerUtil.getActivePart(event) instanceof IEditorPart editor
                && editor.getEditorInput() instanceof IURIEditorInput file) {
            DataTestsView.run(List.of(Path.of(file.getURI())));
        } else {
            DataTestsView.run(HandlerUtil.getCurrentStructuredSelection(event).stream()
                    .map(item -> Adapters.adapt(item, IResource.class))
                    .filter(Objects::nonNull)
                    .map(IResource::getLocation)
                    .filter(Objects::nonNull)
                    .map(IPath::toPath)
                    .toList());
        }
        return null;
    }
}
