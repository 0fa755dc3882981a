package org.samovar.ui.diagram;

import static org.samovar.ui.Messages.message;

import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.XYAnchor;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.EditDomain;
import org.eclipse.gef.EditPartViewer;
import org.eclipse.gef.LayerConstants;
import org.eclipse.gef.Request;
import org.eclipse.gef.tools.AbstractTool;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;
import org.eclipse.swt.events.MouseEvent;
import org.samovar.ide.Reference;
import org.samovar.ide.edit.HopEdits;
import org.samovar.model.Node;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/** Draws a new hop, to where the button is let go or, after a mere click, to where the next click is. */
final class HopTool extends AbstractTool {
    private final NodePart source;
    private final Diagram diagram;
    private final HopFigure line = new HopFigure();
    private NodePart target;
    private boolean clicked;

    private HopTool(NodePart source) {
        this.source = source;
        diagram = source.diagram;
        setDefaultCursor(Cursors.CROSS);
    }

    static void start(NodePart source) {
        EditDomain domain = source.getViewer().getEditDomain();
        HopTool tool = new HopTool(source);
        // The tool that is handling this event must see it to its end.
        Ui.later(source.diagram.canvas(), () -> domain.setActiveTool(tool));
    }

    @Override
    protected String getCommandName() {
        return "hop";
    }

    @Override
    public void mouseDrag(MouseEvent event, EditPartViewer viewer) {
        mouseMove(event, viewer);
    }

    @Override
    public void mouseMove(MouseEvent event, EditPartViewer viewer) {
        Point pointer = new Point(event.x, event.y);
        aimAt(viewer.findObjectAt(pointer) instanceof NodePart node && node != source ? node : null);
        if (line.getParent() == null) {
            diagram.layer(LayerConstants.SCALED_FEEDBACK_LAYER).add(line);
            line.setSourceAnchor(source.getSourceConnectionAnchor(new Request()));
        }
        line.setTargetAnchor(target == null ? new XYAnchor(pointer) : target.getTargetConnectionAnchor(new Request()));
        Tint tint = target != null
                        && HopEdits.objection(source.node(), target.node()).isPresent()
                ? Tint.BAD
                : Tint.ACCENT;
        line.showTint(tint);
        if (target != null) {
            target.shape().showRing(tint);
        }
    }

    private void aimAt(NodePart part) {
        if (target != null) {
            target.shape().showRing(null);
        }
        target = part;
    }

    @Override
    public void mouseDown(MouseEvent event, EditPartViewer viewer) {
        clicked = true;
    }

    @Override
    public void mouseUp(MouseEvent event, EditPartViewer viewer) {
        mouseMove(event, viewer);
        NodePart to = target;
        boolean stillAtSource =
                source.shape().getBounds().getExpanded(0, 24).contains(diagram.toModel(event.x, event.y));
        if (to == null && stillAtSource && !clicked) {
            return;
        }
        getDomain().loadDefaultTool();
        if (to != null) {
            Ui.later(diagram.canvas(), () -> connect(source.node(), to.node()));
        }
    }

    @Override
    public void keyDown(KeyEvent event, EditPartViewer viewer) {
        if (event.keyCode == SWT.ESC) {
            getDomain().loadDefaultTool();
        }
    }

    @Override
    public void deactivate() {
        aimAt(null);
        if (line.getParent() != null) {
            line.getParent().remove(line);
        }
        super.deactivate();
    }

    /** Where a step could name the other end, a menu asks what the hop is for. */
    private void connect(Node from, Node to) {
        Optional<String> objection = HopEdits.objection(from, to);
        List<Reference> roles = HopEdits.openRoles(from, to);
        if (objection.isPresent()) {
            MessageDialog.openInformation(Ui.shell(), message("diagram.newHop"), objection.get());
        } else if (roles.isEmpty()) {
            diagram.editing().edit(message("diagram.addHop"), () -> HopEdits.connect(from, to));
        } else {
            MenuManager menu = new MenuManager();
            for (Reference role : roles) {
                menu.add(Ui.action(
                        role.label(),
                        null,
                        () -> diagram.editing()
                                .edit(
                                        message("diagram.addHop"),
                                        () -> HopEdits.assign(role, HopEdits.connect(from, to)))));
            }
            menu.add(new Separator());
            menu.add(Ui.action(
                    message("diagram.plainHop"),
                    null,
                    () -> diagram.editing().edit(message("diagram.addHop"), () -> HopEdits.connect(from, to))));
            menu.createContextMenu(diagram.canvas()).setVisible(true);
        }
    }
}
