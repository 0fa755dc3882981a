package org.samovar.ui.diagram;

import java.util.Locale;
import org.eclipse.draw2d.ConnectionLocator;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.PolygonDecoration;
import org.eclipse.draw2d.PolylineConnection;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.samovar.ide.HopKind;
import org.samovar.ui.Icons;
import org.samovar.ui.Tint;

/** An arrow with a badge in the middle that tells its kind. */
final class HopFigure extends PolylineConnection {
    private final PolygonDecoration head = new PolygonDecoration() {
        @Override
        public Color getLocalBackgroundColor() {
            return tint.color();
        }
    };
    private final Figure badge = new Figure() {
        @Override
        protected void paintFigure(Graphics graphics) {
            NodeFigure.drawIcon(graphics, Icons.url(icon), getBounds());
        }
    };
    private String icon = "";
    private Tint tint = Tint.LINE;

    HopFigure() {
        head.setScale(8, 4);
        setTargetDecoration(head);
        badge.setPreferredSize(18, 18);
        badge.setVisible(false);
        add(badge, new ConnectionLocator(this, ConnectionLocator.MIDDLE));
        setLineWidth(2);
    }

    void show(HopKind kind, boolean enabled, boolean selected) {
        icon = !enabled
                ? "hop-disabled"
                : kind == HopKind.PLAIN ? "" : "hop-" + kind.name().toLowerCase(Locale.ROOT);
        badge.setVisible(!icon.isEmpty());
        setLineStyle(enabled && kind != HopKind.ERROR ? SWT.LINE_SOLID : SWT.LINE_DASH);
        showTint(
                selected
                        ? Tint.ACCENT
                        : !enabled
                                ? Tint.GRID
                                : switch (kind) {
                                    case TRUE -> Tint.GOOD;
                                    case FALSE, ERROR -> Tint.BAD;
                                    default -> Tint.LINE;
                                });
    }

    void showTint(Tint value) {
        tint = value;
        repaint();
    }

    /** A wide hop offers to take a step in. */
    void showWide(boolean wide) {
        erase();
        setLineWidth(wide ? 6 : 2);
        bounds = null;
        repaint();
    }

    boolean hasBadgeAt(Point point) {
        return badge.isVisible() && badge.getBounds().contains(point);
    }

    @Override
    public void paint(Graphics graphics) {
        graphics.setForegroundColor(tint.color());
        graphics.setAntialias(SWT.ON);
        super.paint(graphics);
    }

    /** From the line's middle stretch, or the greatest distance for a point beside its ends. */
    double distanceTo(Point point) {
        Point from = getPoints().getFirstPoint();
        Point to = getPoints().getLastPoint();
        double length = Math.max(1, from.getDistance(to));
        double along = ((double) (point.x - from.x) * (to.x - from.x) + (double) (point.y - from.y) * (to.y - from.y))
                / length;
        double across = ((double) (point.x - from.x) * (to.y - from.y) - (double) (point.y - from.y) * (to.x - from.x))
                / length;
        return along < 0 || along > length ? Double.MAX_VALUE : Math.abs(across);
    }

    @Override
    public boolean containsPoint(int x, int y) {
        return super.containsPoint(x, y) || getPoints().size() == 2 && distanceTo(new Point(x, y)) <= 5;
    }
}
