package org.samovar.ui.diagram;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.LayerConstants;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.DragSourceAdapter;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.samovar.ide.Flows;
import org.samovar.ide.NodeType;
import org.samovar.ide.Reference;
import org.samovar.ide.edit.HopEdits;
import org.samovar.ide.edit.NodeEdits;
import org.samovar.model.Flow;
import org.samovar.model.Node;
import org.samovar.model.settings.Refers;
import org.samovar.ui.Icons;
import org.samovar.ui.Ui;
import org.samovar.ui.help.ReferenceWindow;

/** The ways to add a step or entry: dragging it from the list, picking it there, or typing its name on the canvas. */
public final class Palette {
    private static final int NEXT_COLUMN = 9 * Diagram.GRID;
    private static final int NEXT_ROW = 6 * Diagram.GRID;

    private final Diagram diagram;
    private final TypeList list;
    private final Insertion insertion;
    private Node dragged;

    /** Adds one child to the parent. */
    public Palette(Composite parent, Diagram diagram) {
        this.diagram = diagram;
        insertion = new Insertion(diagram);
        list = new TypeList(
                parent, SWT.NONE, diagram.editing().document().kind(), type -> add(type, diagram.freeSpot()));
        allowDrag();
        Ui.onHelp(list, () -> ReferenceWindow.show(diagram.editing().document().kind(), list.chosen()));
        Ui.onHelp(diagram.canvas(), diagram::showReference);
        allowDrop();
        diagram.canvas().addListener(SWT.KeyDown, event -> {
            if (Ui.isTyping(event) && Character.isLetter(event.character)) {
                offer(String.valueOf(event.character));
                event.doit = false;
            }
        });
    }

    public Control control() {
        return list;
    }

    private void allowDrag() {
        DragSource source = new DragSource(list.tree(), DND.DROP_COPY);
        source.setDragSourceEffect(null);
        source.setTransfer(LocalSelectionTransfer.getTransfer());
        source.addDragListener(new DragSourceAdapter() {
            @Override
            public void dragStart(DragSourceEvent event) {
                dragged = list.chosen().map(NodeType::create).orElse(null);
                event.doit = dragged != null;
                // A drop without data is refused.
                LocalSelectionTransfer.getTransfer().setSelection(StructuredSelection.EMPTY);
                event.image = Icons.of(Icons.url(list.chosen()), 32);
            }

            @Override
            public void dragFinished(DragSourceEvent event) {
                dragged = null;
            }
        });
    }

    private void allowDrop() {
        DropTarget target = new DropTarget(diagram.canvas(), DND.DROP_COPY | DND.DROP_DEFAULT);
        target.setTransfer(LocalSelectionTransfer.getTransfer());
        target.addDropListener(new DropTargetAdapter() {
            @Override
            public void dragEnter(DropTargetEvent event) {
                dragOver(event);
            }

            @Override
            public void dragOver(DropTargetEvent event) {
                event.detail = dragged == null ? DND.DROP_NONE : DND.DROP_COPY;
                if (dragged != null) {
                    insertion.follow(dragged, cornerAt(event));
                }
            }

            @Override
            public void dragLeave(DropTargetEvent event) {
                insertion.clear();
            }

            @Override
            public void drop(DropTargetEvent event) {
                Node node = dragged;
                Point corner = cornerAt(event);
                // A dialog cannot open until the system has ended the drag.
                Ui.later(diagram.canvas(), () -> {
                    insertion.follow(node, corner);
                    insertion.drop(
                            message("diagram.addNode", node.getName()),
                            () -> NodeEdits.add(diagram.editing().flow(), node, corner.x, corner.y));
                    focusOn(node);
                });
            }
        });
    }

    private Point cornerAt(DropTargetEvent event) {
        org.eclipse.swt.graphics.Point at = diagram.canvas().toControl(event.x, event.y);
        return Diagram.cornerFor(diagram.toModel(at.x, at.y));
    }

    /** Opens the list over the canvas, with the start of a name. */
    public void offer(String typed) {
        Point spot = diagram.freeSpot();
        Point at = diagram.only(Node.class).map(Palette::besides).orElse(spot).getCopy();
        diagram.layer(LayerConstants.PRIMARY_LAYER).translateToAbsolute(at);
        TypeList picker = new TypeList(
                diagram.canvas(), SWT.BORDER, diagram.editing().document().kind(), type -> add(type, spot));
        org.eclipse.swt.graphics.Rectangle room = diagram.canvas().getClientArea();
        picker.setBounds(
                Math.max(0, Math.min(at.x, room.width - 280)),
                Math.max(0, Math.min(at.y, room.height - 260)),
                280,
                260);
        picker.layout();
        Ui.onHelp(picker, () -> picker.chosen().ifPresent(ReferenceWindow::show));
        for (Control control : List.of(picker.search(), picker.tree())) {
            control.addListener(
                    SWT.FocusOut,
                    _ -> Ui.later(picker, () -> {
                        if (!picker.search().isFocusControl() && !picker.tree().isFocusControl()) {
                            picker.dispose();
                        }
                    }));
            control.addListener(SWT.Traverse, event -> {
                if (event.detail == SWT.TRAVERSE_ESCAPE) {
                    diagram.canvas().forceFocus();
                }
            });
        }
        picker.search().setFocus();
        picker.search().setText(typed);
        picker.search().setSelection(typed.length());
    }

    private static Point besides(Node node) {
        return new Point(node.getX() + NEXT_COLUMN, node.getY());
    }

    /** If one node is selected, the new one follows it, with a hop. */
    private void add(NodeType type, Point spot) {
        Flow flow = diagram.editing().flow();
        Optional<Node> before = diagram.only(Node.class).filter(_ -> !type.isInput());
        Point corner = before.map(Palette::besides).orElse(spot).getCopy();
        while (Flows.nodes(flow).stream()
                .anyMatch(other -> Math.abs(other.getX() - corner.x) < NEXT_ROW
                        && Math.abs(other.getY() - corner.y) < NEXT_ROW * 2 / 3)) {
            corner.y += NEXT_ROW;
        }
        Node node = type.create();
        diagram.editing().edit(message("diagram.addNode", node.getName()), () -> {
            NodeEdits.add(flow, node, corner.x, corner.y);
            before.filter(from -> HopEdits.objection(from, node).isEmpty()).ifPresent(from -> {
                EObject hop = HopEdits.connect(from, node);
                Reference.of(from, Refers.To.TARGET_STEP).stream()
                        .filter(HopEdits.openRoles(from, node)::contains)
                        .findFirst()
                        .ifPresent(role -> HopEdits.assign(role, hop));
            });
        });
        focusOn(node);
    }

    private void focusOn(Node node) {
        diagram.select(List.of(node));
        diagram.canvas().forceFocus();
    }
}
