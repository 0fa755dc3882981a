package org.samovar.review;

import static org.samovar.review.Messages.message;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.eclipse.compare.CompareConfiguration;
import org.eclipse.compare.CompareUI;
import org.eclipse.compare.CompareViewerPane;
import org.eclipse.compare.INavigatable;
import org.eclipse.compare.IResourceProvider;
import org.eclipse.compare.IStreamContentAccessor;
import org.eclipse.compare.structuremergeviewer.ICompareInput;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.samovar.cli.diff.Change;
import org.samovar.cli.diff.Comparison;
import org.samovar.ide.Ide;
import org.samovar.model.xml.KettleDocument;
import org.samovar.ui.Ui;

/** Two versions of a diagram, the older first, above the list of their differences. */
final class CompareViewer extends Viewer {
    private final CompareConfiguration configuration;
    private final SashForm control;
    private final SashForm diagrams;
    private final ComparedDiagram before;
    private final ComparedDiagram after;
    private final ChangeList list;
    private Object input;
    private boolean swapped;
    private int requests;

    private record Compared(KettleDocument before, KettleDocument after, List<Change> changes) {}

    CompareViewer(Composite parent, CompareConfiguration configuration) {
        this.configuration = configuration;
        control = new SashForm(parent, SWT.VERTICAL);
        control.setData(CompareUI.COMPARE_VIEWER_TITLE, message("compare.title"));
        diagrams = new SashForm(control, SWT.HORIZONTAL);
        diagrams.addListener(SWT.Resize, _ -> Ui.later(diagrams, this::arrange));
        before = new ComparedDiagram(diagrams, this::reveal);
        after = new ComparedDiagram(diagrams, this::reveal);
        list = new ChangeList(control, change -> {
            before.select(change.before());
            after.select(change.after());
        });
        control.setWeights(60, 40);
        control.setData(INavigatable.NAVIGATOR_PROPERTY, list);
        ToolBarManager tools = CompareViewerPane.getToolBarManager(parent);
        if (tools != null) {
            tools.removeAll();
            tools.add(Ui.action(message("compare.next"), "down", () -> list.selectChange(INavigatable.NEXT_CHANGE)));
            tools.add(Ui.action(
                    message("compare.previous"), "up", () -> list.selectChange(INavigatable.PREVIOUS_CHANGE)));
            tools.add(Ui.action(
                    message("compare.zoomOut"),
                    "zoom-out",
                    () -> List.of(before, after).forEach(side -> side.zoom(false))));
            tools.add(Ui.action(
                    message("compare.zoomIn"),
                    "zoom-in",
                    () -> List.of(before, after).forEach(side -> side.zoom(true))));
            tools.add(Ui.action(message("compare.swap"), "refresh", () -> {
                swapped = !swapped;
                refresh();
            }));
            tools.update(true);
        }
    }

    /** Side by side or one above the other, whichever shows them larger. */
    private void arrange() {
        Dimension needed = before.extent().union(after.extent());
        Point room = diagrams.getSize();
        double beside = Math.min(room.x / 2.0 / needed.width, (double) room.y / needed.height);
        double above = Math.min((double) room.x / needed.width, room.y / 2.0 / needed.height);
        diagrams.setOrientation(beside < 1 && above > beside ? SWT.VERTICAL : SWT.HORIZONTAL);
    }

    private void reveal(EObject part) {
        list.reveal(part);
    }

    @Override
    public void refresh() {
        if (!(input instanceof ICompareInput sides)) {
            return;
        }
        // Eclipse puts the working copy on the left of its history. Of two files, the first is taken for the older.
        boolean areFiles = sides.getLeft() instanceof IResourceProvider left
                && sides.getRight() instanceof IResourceProvider right
                && !Objects.equals(left.getResource(), right.getResource());
        boolean leftIsOlder = areFiles != swapped;
        String leftLabel = Objects.toString(configuration.getLeftLabel(sides), "");
        String rightLabel = Objects.toString(configuration.getRightLabel(sides), "");
        int request = ++requests;
        Ui.inBackground(
                control,
                message("compare.title"),
                () -> {
                    KettleDocument older = read(leftIsOlder ? sides.getLeft() : sides.getRight());
                    KettleDocument newer = read(leftIsOlder ? sides.getRight() : sides.getLeft());
                    return new Compared(older, newer, Comparison.of(older, newer));
                },
                compared -> {
                    if (request == requests) {
                        before.show(
                                message("compare.before", leftIsOlder ? leftLabel : rightLabel),
                                compared.before,
                                compared.changes);
                        after.show(
                                message("compare.after", leftIsOlder ? rightLabel : leftLabel),
                                compared.after,
                                compared.changes);
                        arrange();
                        list.show(compared.changes, message("compare.same"));
                    }
                },
                failure -> {
                    if (request == requests) {
                        List.of(before, after).forEach(side -> side.show("", null, List.of()));
                        list.show(List.of(), message("compare.unreadable", failure));
                    }
                });
    }

    /** Null where the file does not exist. */
    private static KettleDocument read(Object side) throws CoreException, IOException {
        try (InputStream in = side instanceof IStreamContentAccessor content ? content.getContents() : null) {
            byte[] bytes = in == null ? new byte[0] : in.readAllBytes();
            return bytes.length == 0 ? null : KettleDocument.read(bytes, Ide.DECLARATIONS);
        }
    }

    @Override
    public Control getControl() {
        return control;
    }

    @Override
    public Object getInput() {
        return input;
    }

    @Override
    public void setInput(Object value) {
        input = value;
        refresh();
    }

    @Override
    public ISelection getSelection() {
        return StructuredSelection.EMPTY;
    }

    @Override
    public void setSelection(ISelection selection, boolean reveal) {
        // The compare editor selects nothing in its content.
    }
}
