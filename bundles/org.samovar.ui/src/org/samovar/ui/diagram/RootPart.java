package org.samovar.ui.diagram;

import org.eclipse.draw2d.ConnectionLayer;
import org.eclipse.draw2d.FreeformLayer;
import org.eclipse.draw2d.FreeformLayeredPane;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.LayeredPane;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.GridLayer;
import org.eclipse.gef.editparts.ScalableFreeformRootEditPart;
import org.eclipse.gef.requests.SelectionRequest;
import org.eclipse.gef.tools.DeselectAllTracker;
import org.samovar.ui.Choices;
import org.samovar.ui.Tint;

/** The layers of a diagram, from the bottom: the paper, notes, hops, and steps or entries. */
final class RootPart extends ScalableFreeformRootEditPart {
    static final String NOTE_LAYER = "Note Layer";

    @Override
    protected LayeredPane createPrintableLayers() {
        LayeredPane layers = new FreeformLayeredPane();
        layers.add(new FreeformLayer(), NOTE_LAYER);
        layers.add(new ConnectionLayer(), CONNECTION_LAYER);
        layers.add(new FreeformLayer(), PRIMARY_LAYER);
        return layers;
    }

    @Override
    protected GridLayer createGridLayer() {
        return new Paper();
    }

    /** A right click on the paper clears the selection too, so that the menu is the diagram's. */
    @Override
    public DragTracker getDragTracker(Request request) {
        return request instanceof SelectionRequest click && click.getLastButtonPressed() == 3
                ? new DeselectAllTracker(this)
                : super.getDragTracker(request);
    }

    @Override
    protected void refreshGridLayer() {
        // The paper is always there, with or without its dots.
    }

    /** The background. */
    private static final class Paper extends GridLayer {
        @Override
        protected void paintFigure(Graphics graphics) {
            Rectangle clip = graphics.getClip(new Rectangle()).expand(2, 2);
            graphics.setBackgroundColor(Tint.CANVAS.color());
            graphics.fillRectangle(clip);
            if (!Choices.STORE.getBoolean(Choices.SHOW_GRID) || graphics.getAbsoluteScale() < 0.6) {
                return;
            }
            graphics.setBackgroundColor(Tint.GRID.color());
            int step = 2 * Diagram.GRID;
            for (int x = clip.x / step * step; x < clip.right(); x += step) {
                for (int y = clip.y / step * step; y < clip.bottom(); y += step) {
                    graphics.fillRectangle(x - 1, y - 1, 2, 2);
                }
            }
        }
    }
}
