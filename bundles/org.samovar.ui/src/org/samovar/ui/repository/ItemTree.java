package org.samovar.ui.repository;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.widgets.Composite;
import org.samovar.repository.Item;
import org.samovar.repository.Repositories;
import org.samovar.ui.Icons;

/** A tree of the repositories that the user knows, or of the folders and objects of one. */
final class ItemTree implements ITreeContentProvider {
    private final TreeViewer viewer;
    private Map<String, List<Item>> folders = Map.of();
    private String rootName = "";

    ItemTree(Composite parent, int style) {
        viewer = new TreeViewer(parent, style);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 100).applyTo(viewer.getControl());
        viewer.setContentProvider(this);
        viewer.setLabelProvider(LabelProvider.createTextImageProvider(this::text, element -> Icons.of(icon(element))));
    }

    TreeViewer viewer() {
        return viewer;
    }

    void showDefinitions(List<Repositories.Definition> definitions) {
        folders = Map.of();
        viewer.setInput(definitions);
    }

    void showContent(String name, Map<String, List<Item>> content) {
        Object[] expanded = viewer.getExpandedElements();
        rootName = name;
        folders = content;
        viewer.setInput(List.of(Item.ROOT));
        viewer.setExpandedElements(expanded);
        viewer.setExpandedState(Item.ROOT, true);
    }

    void select(Item item) {
        viewer.setSelection(new StructuredSelection(item), true);
    }

    <T> Optional<T> selected(Class<T> type) {
        return Optional.ofNullable(viewer.getStructuredSelection().getFirstElement())
                .filter(type::isInstance)
                .map(type::cast);
    }

    /** The selected folder, or that of the selected object. */
    String folder() {
        return selected(Item.class)
                .map(item -> item.isFolder() ? item.path() : item.folder())
                .orElse("/");
    }

    @Override
    public Object[] getElements(Object input) {
        return ((List<?>) input).toArray();
    }

    @Override
    public Object[] getChildren(Object parent) {
        return parent instanceof Item item && item.isFolder()
                ? folders.getOrDefault(item.path(), List.of()).toArray()
                : new Object[0];
    }

    @Override
    public Object getParent(Object element) {
        return element instanceof Item item && !item.equals(Item.ROOT) ? Item.folder(item.folder()) : null;
    }

    @Override
    public boolean hasChildren(Object element) {
        return getChildren(element).length > 0;
    }

    private String text(Object element) {
        if (element instanceof Item item) {
            return item.equals(Item.ROOT) ? rootName : item.name();
        }
        return ((Repositories.Definition) element).name();
    }

    private static String icon(Object element) {
        if (element instanceof Item item && !item.equals(Item.ROOT)) {
            return item.isFolder() ? "folder" : item.kind().toString();
        }
        return element instanceof Repositories.Definition definition && !definition.needsLogin()
                ? "folder"
                : "repository";
    }
}
