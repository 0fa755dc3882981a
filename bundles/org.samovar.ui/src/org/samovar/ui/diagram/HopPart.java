package org.samovar.ui.diagram;

import static org.samovar.ui.Messages.message;

import org.eclipse.draw2d.IFigure;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractConnectionEditPart;
import org.eclipse.gef.tools.SelectEditPartTracker;
import org.samovar.ide.Flows;
import org.samovar.ide.HopKind;
import org.samovar.ide.edit.HopEdits;
import org.samovar.model.Flow;
import org.samovar.model.JobHop;
import org.samovar.ui.Tint;

/** A hop. A click on its badge enables it again, or turns a job's hop to its next condition. */
final class HopPart extends AbstractConnectionEditPart {
    private final Diagram diagram;

    HopPart(Diagram diagram) {
        this.diagram = diagram;
    }

    EObject hop() {
        return (EObject) getModel();
    }

    HopFigure shape() {
        return (HopFigure) getFigure();
    }

    @Override
    protected IFigure createFigure() {
        return new HopFigure();
    }

    @Override
    protected void createEditPolicies() {
        // Gestures make their edits through Editing.
    }

    @Override
    protected void refreshVisuals() {
        if (hop().eContainer() instanceof Flow) {
            shape().show(HopKind.of(hop()), Flows.isEnabled(hop()), getSelected() != SELECTED_NONE);
            Highlight highlight = diagram.highlightOf(hop());
            if (!highlight.equals(Highlight.NONE) && getSelected() == SELECTED_NONE) {
                shape().showTint(highlight.faded() ? Tint.GRID : highlight.tint());
            }
        }
    }

    @Override
    public void setSelected(int value) {
        super.setSelected(value);
        refreshVisuals();
    }

    String hint() {
        return Flows.isEnabled(hop()) ? HopKind.of(hop()).description() : message("diagram.disabled");
    }

    @Override
    public DragTracker getDragTracker(Request request) {
        return new SelectEditPartTracker(this) {
            @Override
            protected boolean handleButtonUp(int button) {
                boolean onBadge = shape().hasBadgeAt(diagram.toModel(getLocation().x, getLocation().y));
                boolean handled = super.handleButtonUp(button);
                if (button == 1 && onBadge) {
                    clickBadge();
                }
                return handled;
            }
        };
    }

    private void clickBadge() {
        if (!Flows.isEnabled(hop())) {
            diagram.editing().edit(message("diagram.enableHop"), () -> HopEdits.setEnabled(hop(), true));
        } else if (hop() instanceof JobHop hop) {
            diagram.editing().edit(message("diagram.changeHop"), () -> HopEdits.cycle(hop));
        }
    }
}
