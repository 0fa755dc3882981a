package org.samovar.search;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IWorkbenchPart;
import org.samovar.model.Node;
import org.samovar.search.index.Catalog;
import org.samovar.search.index.Facts;
import org.samovar.search.index.Query;
import org.samovar.search.index.Scan;
import org.samovar.ui.Ui;
import org.samovar.ui.editor.FlowEditor;

/** What the user's selection offers to search for. For the UI thread: it reads only what is selected. */
final class Subjects {
    private Subjects() {}

    static List<Query> ofSelection() throws CoreException {
        IWorkbenchPart part = Ui.page().getActivePart();
        if (part instanceof FlowEditor editor) {
            return of(editor);
        }
        IResource resource = Ui.page().getSelection() instanceof IStructuredSelection items
                ? Adapters.adapt(items.getFirstElement(), IResource.class)
                : null;
        return resource == null || resource.getLocation() == null
                ? List.of()
                : List.of(catalog().fileQuery(resource.getLocation().toPath()));
    }

    /** With no step or entry selected, the file itself and what its own settings name. */
    private static List<Query> of(FlowEditor editor) throws CoreException {
        Catalog catalog = catalog();
        Facts facts =
                new Scan(OpenFiles.pathOf(editor), editor.editing().document().xml()).facts();
        List<String> nodes = editor.diagram().selected(Node.class).stream()
                .map(Node::getName)
                .toList();
        return nodes.isEmpty()
                ? Stream.concat(
                                Stream.of(catalog.fileQuery(facts.path())),
                                catalog.namedIn(facts, String::isEmpty).stream())
                        .toList()
                : catalog.namedIn(facts, nodes::contains);
    }

    private static Catalog catalog() throws CoreException {
        return new Catalog(WorkspaceIndex.projects(), List.of());
    }
}
