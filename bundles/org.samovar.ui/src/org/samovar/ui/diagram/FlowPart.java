package org.samovar.ui.diagram;

import static org.samovar.ui.Messages.message;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.MarginBorder;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;
import org.samovar.ide.Flows;
import org.samovar.model.Flow;
import org.samovar.model.Job;
import org.samovar.model.Node;
import org.samovar.model.Placed;
import org.samovar.ui.Tint;

/** The whole diagram. */
final class FlowPart extends AbstractGraphicalEditPart {
    private Map<Node, List<EObject>> outgoing = Map.of();
    private Map<Node, List<EObject>> incoming = Map.of();

    @Override
    protected IFigure createFigure() {
        FreeformLayer layer = new FreeformLayer() {
            @Override
            protected void paintFigure(Graphics graphics) {
                if (FlowPart.this.getChildren().size() <= (getModel() instanceof Job ? 1 : 0)) {
                    paintHint(graphics);
                }
            }
        };
        layer.setBorder(new MarginBorder(Diagram.GRID * 2));
        return layer;
    }

    private void paintHint(Graphics graphics) {

        List<String> lines = List.of(
                getModel() instanceof Job ? message("diagram.emptyJob") : message("diagram.emptyTransformation"),
                message("diagram.hopHint"));
        Point at = getFigure().getBounds().getCenter();
        graphics.setForegroundColor(Tint.QUIET.color());
        for (String line : lines) {
            Dimension size = FigureUtilities.getTextExtents(line, graphics.getFont());
            graphics.drawText(line, at.x - size.width / 2, at.y - size.height);
            at.y += size.height + 6;
        }
    }

    @Override
    protected void createEditPolicies() {
        // Gestures make their edits through Editing.
    }

    @Override
    protected void refreshVisuals() {
        getFigure().repaint();
    }

    @Override
    protected List<Placed> getModelChildren() {
        Flow flow = (Flow) getModel();
        outgoing = Flows.hops(flow).stream().collect(Collectors.groupingBy(Flows::from));
        incoming = Flows.hops(flow).stream().collect(Collectors.groupingBy(Flows::to));
        List<Placed> children = new ArrayList<>(flow.getNotes());
        children.addAll(Flows.nodes(flow));
        return children;
    }

    List<EObject> hops(Node node, boolean leaving) {
        return (leaving ? outgoing : incoming).getOrDefault(node, List.of());
    }

    @Override
    protected void addChildVisual(EditPart child, int index) {
        (child instanceof NotePart ? getLayer(RootPart.NOTE_LAYER) : getContentPane())
                .add(((PlacedPart) child).getFigure());
    }

    @Override
    protected void removeChildVisual(EditPart child) {
        IFigure shape = ((PlacedPart) child).getFigure();
        shape.getParent().remove(shape);
    }
}
