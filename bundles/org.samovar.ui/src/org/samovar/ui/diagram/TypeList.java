package org.samovar.ui.diagram;

import static org.samovar.ui.Messages.message;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.samovar.engine.FlowKind;
import org.samovar.ide.NodeType;
import org.samovar.ide.Words;
import org.samovar.ui.Icons;
import org.samovar.ui.Ui;

/** A search box over a tree of step or entry types. Enter or a double-click picks one. */
public final class TypeList extends Composite {
    private final List<NodeType> types;
    private final Text search;
    private final Tree tree;

    public TypeList(Composite parent, int style, FlowKind kind, Consumer<NodeType> picker) {
        super(parent, style);
        types = NodeType.all(kind);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
        Composite top = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(6, 5).applyTo(top);
        GridDataFactory.fillDefaults().applyTo(top);
        search = new Text(top, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
        search.setMessage(kind == FlowKind.JOB ? message("diagram.searchEntries") : message("diagram.searchSteps"));
        GridDataFactory.fillDefaults().grab(true, false).hint(60, SWT.DEFAULT).applyTo(search);
        tree = new Tree(this, SWT.SINGLE | SWT.FULL_SELECTION | SWT.NO_SCROLL | SWT.V_SCROLL);
        GridDataFactory.fillDefaults().grab(true, true).hint(60, 60).applyTo(tree);
        Ui.keepKeys(search);
        search.addListener(SWT.Modify, _ -> fill());
        search.addListener(SWT.KeyDown, this::steer);
        Listener pick = event -> {
            if (event.detail != SWT.ICON_CANCEL) {
                chosen().ifPresent(picker);
            }
        };
        search.addListener(SWT.DefaultSelection, pick);
        tree.addListener(SWT.DefaultSelection, pick);
        tree.addListener(
                SWT.MouseMove,
                event -> tree.setToolTipText(typeOf(tree.getItem(new org.eclipse.swt.graphics.Point(event.x, event.y)))
                        .map(type -> type.name() + ": " + type.summary())
                        .orElse(null)));
        fill();
    }

    public Text search() {
        return search;
    }

    Tree tree() {
        return tree;
    }

    public Optional<NodeType> chosen() {
        return tree.getSelectionCount() == 0 ? Optional.empty() : typeOf(tree.getSelection()[0]);
    }

    /** Clears the search, so that the type shows in its category. */
    public void choose(NodeType type) {
        search.setText("");
        Stream.of(tree.getItems())
                .flatMap(category -> Stream.of(category.getItems()))
                .filter(item -> typeOf(item)
                        .filter(each -> each.declaration() == type.declaration()
                                && each.name().equals(type.name()))
                        .isPresent())
                .forEach(this::select);
    }

    /** Tells of each type that the user or a search selects. */
    public void onChoice(Consumer<NodeType> listener) {
        tree.addListener(SWT.Selection, _ -> chosen().ifPresent(listener));
    }

    private void select(TreeItem item) {
        tree.setSelection(item);
        tree.notifyListeners(SWT.Selection, new Event());
    }

    private static Optional<NodeType> typeOf(TreeItem item) {
        return Optional.ofNullable(item).map(each -> (NodeType) each.getData());
    }

    private void steer(Event event) {
        if ((event.keyCode == SWT.ARROW_DOWN || event.keyCode == SWT.ARROW_UP)
                && chosen().isPresent()
                && !search.getText().isBlank()) {
            int next = tree.indexOf(tree.getSelection()[0]) + (event.keyCode == SWT.ARROW_DOWN ? 1 : -1);
            select(tree.getItem(Math.floorMod(next, tree.getItemCount())));
            event.doit = false;
        }
    }

    private void fill() {
        tree.removeAll();
        if (!search.getText().isBlank()) {
            NodeType.search(types, search.getText()).forEach(type -> show(new TreeItem(tree, SWT.NONE), type));
            Stream.of(tree.getItems()).findFirst().ifPresent(this::select);
            return;
        }
        Map<String, TreeItem> categories = new HashMap<>();
        for (NodeType type : types) {
            TreeItem category = categories.computeIfAbsent(Words.of(type.category()), name -> {
                TreeItem item = new TreeItem(tree, SWT.NONE);
                item.setText(name);
                item.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
                return item;
            });
            show(new TreeItem(category, SWT.NONE), type);
        }
        categories.values().forEach(category -> category.setExpanded(true));
    }

    private static void show(TreeItem item, NodeType type) {
        item.setData(type);
        item.setText(" " + type.name());
        item.setImage(Icons.of(Icons.url(Optional.of(type)), 20));
    }
}
