package org.samovar.review;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.gef.ui.parts.ScrollingGraphicalViewer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.samovar.cli.diff.Change;
import org.samovar.ide.Document;
import org.samovar.ide.Flows;
import org.samovar.model.Flow;
import org.samovar.model.Note;
import org.samovar.model.Placed;
import org.samovar.model.xml.KettleDocument;
import org.samovar.ui.Editing;
import org.samovar.ui.NoteStyle;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;
import org.samovar.ui.diagram.Diagram;
import org.samovar.ui.diagram.Highlight;

/** One version's diagram with its changes marked. Its viewer has no edit domain, so no gesture can change it. */
final class ComparedDiagram {
    private static final int MARGIN = 120;

    private final Composite area;
    private final CLabel title;
    private final Consumer<EObject> clicked;
    private Diagram diagram;
    private boolean zoomed;

    ComparedDiagram(Composite parent, Consumer<EObject> clicked) {
        this.clicked = clicked;
        area = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(area);
        title = new CLabel(area, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, 26).applyTo(title);
    }

    /** It takes over the parts of the version, which is null if the file does not exist. */
    void show(String label, KettleDocument version, List<Change> changes) {
        title.setText(Ui.plain(label));
        if (diagram != null) {
            diagram.canvas().dispose();
        }
        diagram = version == null ? null : draw(version.root());
        zoomed = false;
        if (diagram != null) {
            mark(changes);
        }
        area.layout();
    }

    private Diagram draw(Flow flow) {
        Document shown = Document.untitled(Flows.kindOf(flow), "", Path.of("").toAbsolutePath());
        for (EReference parts : flow.eClass().getEAllContainments()) {
            if (flow.eGet(parts) instanceof List<?> all) {
                shown.flow().eSet(parts, List.copyOf(all));
            }
        }
        GraphicalViewer viewer = new ScrollingGraphicalViewer();
        Control canvas = viewer.createControl(area);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        Editing editing = new Editing(shown, new CommandStack());
        Diagram drawn = new Diagram(viewer, editing, null);
        // The buttons that appear under a resting pointer are for editing.
        Stream.of(canvas.getListeners(SWT.MouseHover))
                .forEach(listener -> canvas.removeListener(SWT.MouseHover, listener));
        canvas.addListener(SWT.Dispose, _ -> editing.close());
        canvas.addListener(SWT.MouseDown, event -> {
            if (viewer.findObjectAt(new Point(event.x, event.y)).getModel() instanceof EObject part) {
                clicked.accept(part);
            }
        });
        canvas.addListener(
                SWT.Resize,
                _ -> Ui.later(canvas, () -> {
                    viewer.flush();
                    if (!zoomed && canvas.getSize().x > 0 && canvas.getSize().y > 0) {
                        drawn.fit();
                    }
                }));
        return drawn;
    }

    private void mark(List<Change> changes) {
        Map<EObject, Highlight> marks = new HashMap<>();
        for (Change change : changes) {
            Highlight mark = Highlight.of(ChangeList.tint(change.fate()), ChangeList.word(change.fate()));
            marks.put(change.before(), mark);
            marks.put(change.after(), mark);
        }
        for (Note note : diagram.editing().flow().getNotes()) {
            if (marks.containsKey(note)) {
                NoteStyle.BORDER.set(note, marks.get(note).tint().color().getRGB());
            }
        }
        // The green and red of a hop's condition would pass for added and removed.
        diagram.showHighlights(
                part -> marks.getOrDefault(part, Flows.isHop(part) ? Highlight.of(Tint.LINE, "") : Highlight.NONE));
    }

    /** About the room that it takes at its real size. */
    Dimension extent() {
        List<? extends Placed> nodes =
                diagram == null ? List.of() : Flows.nodes(diagram.editing().flow());
        return new Dimension(
                        nodes.stream().mapToInt(Placed::getX).max().orElse(0),
                        nodes.stream().mapToInt(Placed::getY).max().orElse(0))
                .expand(MARGIN, MARGIN);
    }

    /** Null, or a part that is not drawn, selects nothing. */
    void select(EObject part) {
        if (diagram != null) {
            diagram.select(part == null ? List.of() : List.of(part));
        }
    }

    void zoom(boolean in) {
        zoomed = true;
        if (diagram != null && in) {
            diagram.zoom().zoomIn();
        } else if (diagram != null) {
            diagram.zoom().zoomOut();
        }
    }
}
