package org.samovar.ui.diagram;

import java.util.Comparator;
import org.eclipse.draw2d.LightweightSystem;
import org.eclipse.draw2d.MarginBorder;
import org.eclipse.draw2d.parts.ScrollableThumbnail;
import org.eclipse.gef.LayerConstants;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.ui.part.Page;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.samovar.ide.Flows;
import org.samovar.ide.NodeType;
import org.samovar.model.Node;
import org.samovar.ui.Icons;

/** The Outline view's page: the steps or entries by name, over a thumbnail that scrolls the diagram. */
public final class OutlinePage extends Page implements IContentOutlinePage {
    private final Diagram diagram;
    private SashForm sash;
    private TableViewer list;

    public OutlinePage(Diagram diagram) {
        this.diagram = diagram;
    }

    @Override
    public void createControl(Composite parent) {
        sash = new SashForm(parent, SWT.VERTICAL);
        createList();
        Canvas canvas = new Canvas(sash, SWT.NONE);
        ScrollableThumbnail thumbnail = new ScrollableThumbnail(diagram.canvas().getViewport());
        thumbnail.setSource(diagram.layer(LayerConstants.PRINTABLE_LAYERS));
        thumbnail.setBorder(new MarginBorder(4));
        new LightweightSystem(canvas).setContents(thumbnail);
        Listener stop = _ -> {
            if (!thumbnail.getChildren().isEmpty()) {
                thumbnail.deactivate();
            }
        };
        canvas.addListener(SWT.Dispose, stop);
        diagram.canvas().addListener(SWT.Dispose, stop);
        sash.setWeights(3, 2);
    }

    private void createList() {
        list = new TableViewer(sash, SWT.MULTI | SWT.VIRTUAL);
        list.setContentProvider(ArrayContentProvider.getInstance());
        list.setLabelProvider(LabelProvider.createTextImageProvider(
                node -> ((Node) node).getName(), node -> Icons.of(Icons.url(NodeType.of((Node) node)), Icons.SMALL)));
        Runnable fill = () -> list.setInput(Flows.nodes(diagram.editing().flow()).stream()
                .sorted(Comparator.comparing(Node::getName, String.CASE_INSENSITIVE_ORDER))
                .toList());
        fill.run();
        diagram.editing().listen(sash, fill);
        list.getTable()
                .addListener(
                        SWT.Selection,
                        _ -> diagram.select(list.getStructuredSelection().stream()
                                .map(Node.class::cast)
                                .toList()));
        list.addDoubleClickListener(_ -> diagram.only(Node.class).ifPresent(diagram.requests()::open));
        ISelectionChangedListener follow = _ -> list.setSelection(
                new StructuredSelection(diagram.only(Node.class).stream().toList()), true);

        diagram.viewer().addSelectionChangedListener(follow);
        sash.addListener(SWT.Dispose, _ -> diagram.viewer().removeSelectionChangedListener(follow));
    }

    @Override
    public Control getControl() {
        return sash;
    }

    @Override
    public void setFocus() {
        list.getControl().setFocus();
    }

    @Override
    public ISelection getSelection() {
        return diagram.viewer().getSelection();
    }

    @Override
    public void setSelection(ISelection selection) {
        diagram.viewer().setSelection(selection);
    }

    @Override
    public void addSelectionChangedListener(ISelectionChangedListener listener) {
        diagram.viewer().addSelectionChangedListener(listener);
    }

    @Override
    public void removeSelectionChangedListener(ISelectionChangedListener listener) {
        diagram.viewer().removeSelectionChangedListener(listener);
    }
}
