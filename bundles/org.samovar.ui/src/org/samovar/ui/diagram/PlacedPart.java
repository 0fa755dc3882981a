package org.samovar.ui.diagram;

import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;
import org.samovar.model.Placed;
import org.samovar.ui.Ui;

/** A step, entry or note. */
abstract class PlacedPart extends AbstractGraphicalEditPart {
    final Diagram diagram;

    PlacedPart(Diagram diagram) {
        this.diagram = diagram;
    }

    Placed placed() {
        return (Placed) getModel();
    }

    /** Moves only the figure. */
    abstract void showAt(int x, int y);

    @Override
    protected void createEditPolicies() {
        // Gestures make their edits through Editing.
    }

    @Override
    public void setSelected(int value) {
        super.setSelected(value);
        getFigure().repaint();
    }

    boolean isSelected() {
        return getSelected() != SELECTED_NONE;
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new MoveTracker(this);
    }

    @Override
    public void performRequest(Request request) {
        if (REQ_OPEN.equals(request.getType())) {
            Ui.later(diagram.canvas(), () -> diagram.requests().open(placed()));
        }
    }
}
