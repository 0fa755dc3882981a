package org.samovar.ui.diagram;

import static org.samovar.ui.Messages.message;

import java.util.List;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.gef.tools.SelectEditPartTracker;
import org.samovar.model.Node;
import org.samovar.model.Placed;
import org.samovar.ui.Ui;

/** Drags the selection, whose figures and hops follow the pointer. With Shift or the middle button it starts a hop. */
final class MoveTracker extends SelectEditPartTracker {
    private final PlacedPart grabbed;
    private final Diagram diagram;
    private final Insertion insertion;
    private Point start;
    private Dimension shift;

    MoveTracker(PlacedPart grabbed) {
        super(grabbed);
        this.grabbed = grabbed;
        diagram = grabbed.diagram;
        insertion = new Insertion(diagram);
    }

    @Override
    protected boolean handleButtonDown(int button) {
        start = pointer();
        if (button == 2 && grabbed instanceof NodePart node) {
            HopTool.start(node);
            return true;
        }
        return super.handleButtonDown(button);
    }

    private Point pointer() {
        return diagram.toModel(getLocation().x, getLocation().y);
    }

    @Override
    protected boolean handleDragInProgress() {
        if (!isInState(STATE_DRAG_IN_PROGRESS)) {
            return false;
        }
        if (shift == null && getCurrentInput().isShiftKeyDown() && grabbed instanceof NodePart node) {
            HopTool.start(node);
            return true;
        }
        List<Placed> moved = diagram.selected(Placed.class);
        Point corner = new Point(grabbed.placed().getX(), grabbed.placed().getY());
        shift = Diagram.snapped(corner.getTranslated(pointer().getDifference(start)))
                .getDifference(corner);
        for (Placed part : moved) {
            shift.width = Math.max(shift.width, -Math.max(0, part.getX()));
            shift.height = Math.max(shift.height, -Math.max(0, part.getY()));
        }
        moved.forEach(part ->
                ((PlacedPart) diagram.partOf(part)).showAt(part.getX() + shift.width, part.getY() + shift.height));
        diagram.only(Node.class).ifPresent(node -> insertion.follow(node, corner.getTranslated(shift)));
        updateAutoexposeHelper();
        return true;
    }

    @Override
    protected void handleAutoexpose() {
        handleDragInProgress();
    }

    @Override
    protected boolean handleButtonUp(int button) {
        Dimension by = shift;
        shift = null;
        if (by == null) {
            return super.handleButtonUp(button);
        }
        setState(STATE_TERMINAL);
        List<Placed> moved = diagram.selected(Placed.class);
        Ui.later(
                diagram.canvas(),
                () -> insertion.drop(
                        message("common.move"),
                        () -> moved.forEach(part -> {
                            part.setX(part.getX() + by.width);
                            part.setY(part.getY() + by.height);
                        })));
        return true;
    }

    /** Escape ends here too. */
    @Override
    public void deactivate() {
        if (shift != null) {
            shift = null;
            insertion.clear();
            diagram.refresh();
        }
        super.deactivate();
    }
}
