package org.samovar.ui.diagram;

import java.net.URL;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.commons.text.WordUtils;
import org.eclipse.draw2d.AbstractConnectionAnchor;
import org.eclipse.draw2d.ConnectionAnchor;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.samovar.ui.Icons;
import org.samovar.ui.Tint;

/** An icon with a name below it, badges at its corners, and a row count above it. */
final class NodeFigure extends Figure {
    /** Kettle places the corner of an icon of 32 pixels. */
    static final int HALF = 16;

    private static final int ICON = 40;
    private static final int ABOVE = 26;
    private static final int GAP = 6;
    private static final int FADED_ALPHA = 70;
    private static final int MIN_WIDTH = 112;
    private static final int LINE_LENGTH = 20;

    private final URL icon;
    private final BooleanSupplier selected;
    private final Point centre = new Point();
    private String name;
    private List<String> lines = List.of();
    private List<Dimension> lineSizes = List.of();
    private Dimension nameSize = new Dimension();
    private String problem = "";
    private String mark = "";
    private Status status = Status.NONE;
    private Highlight highlight = Highlight.NONE;
    private Tint ring;
    private boolean hopAbove;

    NodeFigure(URL icon, BooleanSupplier selected) {
        this.icon = icon;
        this.selected = selected;
        setFont(JFaceResources.getDefaultFont());
    }

    void show(String newName, String newProblem, String newMark) {
        if (!newName.equals(name)) {
            name = newName;
            lines = WordUtils.wrap(name, Math.max(LINE_LENGTH, name.length() / 3), "\n", false)
                    .lines()
                    .toList();
            lineSizes = lines.stream()
                    .map(line -> FigureUtilities.getStringExtents(line, getFont()))
                    .toList();
            nameSize = new Dimension(
                    lineSizes.stream().mapToInt(size -> size.width).max().orElse(0) + 10,
                    lineSizes.stream().mapToInt(size -> size.height).sum() + 2);
        }
        problem = newProblem;
        mark = newMark;
        repaint();
    }

    void showStatus(Status value) {
        if (!value.equals(status)) {
            status = value;
            repaint();
        }
    }

    void showHighlight(Highlight value) {
        highlight = value;
        repaint();
    }

    /** The row count makes way for a hop that runs straight up. */
    void setHopAbove(boolean value) {
        hopAbove = value;
    }

    /** Null for none. */
    void showRing(Tint value) {
        ring = value;
        repaint();
    }

    void moveTo(int x, int y) {
        centre.setLocation(x + HALF, y + HALF);
        int half = Math.max(MIN_WIDTH, nameSize.width) / 2 + 1;
        setBounds(new Rectangle(
                centre.x - half,
                centre.y - ICON / 2 - ABOVE,
                half + Math.max(half, MIN_WIDTH * 3 / 4),
                ABOVE + ICON + GAP + nameSize.height));
    }

    Rectangle iconBox() {
        return new Rectangle(centre.x - ICON / 2, centre.y - ICON / 2, ICON, ICON);
    }

    Rectangle nameBox() {
        return new Rectangle(centre.x - nameSize.width / 2, centre.y + ICON / 2 + GAP, nameSize.width, nameSize.height);
    }

    @Override
    public boolean containsPoint(int x, int y) {
        return iconBox().expand(4, 4).contains(x, y) || nameBox().contains(x, y);
    }

    /** A hop ends at the icon, or below the name if it would cross that. */
    ConnectionAnchor createAnchor() {
        return new AbstractConnectionAnchor(this) {
            @Override
            public Point getReferencePoint() {
                Point point = centre.getCopy();
                translateToAbsolute(point);
                return point;
            }

            @Override
            public Point getLocation(Point reference) {
                Point other = reference.getCopy();
                translateToRelative(other);
                Dimension way = other.getDifference(centre);
                double share = Math.min(
                        1, (ICON / 2 + 5.0) / Math.max(1, Math.max(Math.abs(way.width), Math.abs(way.height))));
                if (way.height > 0) {
                    double side = nameSize.width / 2.0 / Math.max(1, Math.abs(way.width));
                    if (side * way.height > ICON / 2 + GAP) {
                        share = Math.min(1, Math.min(side, (ICON / 2 + GAP + nameSize.height + 2.0) / way.height));
                    }
                }
                Point point = centre.getTranslated(way.scale(share));
                translateToAbsolute(point);
                return point;
            }
        };
    }

    @Override
    protected void paintFigure(Graphics graphics) {
        graphics.setAntialias(SWT.ON);
        graphics.setAlpha(highlight.faded() ? FADED_ALPHA : graphics.getAlpha());
        Rectangle box = iconBox();
        if (highlight.tint() != null) {
            graphics.setForegroundColor(highlight.tint().color());
            graphics.setLineWidth(3);
            graphics.drawRoundRectangle(box.getExpanded(4, 4), 26, 26);
        }
        if (ring != null || selected.getAsBoolean()) {
            graphics.setForegroundColor((ring == null ? Tint.ACCENT : ring).color());
            graphics.setLineWidth(2);
            graphics.drawRoundRectangle(box.getExpanded(3, 3), 24, 24);
            graphics.setBackgroundColor(Tint.SELECTED.color());
            graphics.fillRoundRectangle(nameBox(), 8, 8);
        }
        drawIcon(graphics, icon, box);
        graphics.setForegroundColor(Tint.TEXT.color());
        int y = nameBox().y + 1;
        for (int i = 0; i < lines.size(); i++) {
            graphics.drawString(lines.get(i), centre.x - lineSizes.get(i).width / 2, y);
            y += lineSizes.get(i).height;
        }
        if (!problem.isEmpty()) {
            drawIcon(graphics, Icons.url(problem), new Rectangle(box.x - 7, box.y - 7, 16, 16));
        }
        if (!status.icon().isEmpty()) {
            drawIcon(graphics, Icons.url(status.icon()), new Rectangle(box.right() - 9, box.y - 7, 16, 16));
        }
        if (!status.mark().icon().isEmpty()) {
            drawIcon(
                    graphics,
                    Icons.url(status.mark().icon()),
                    new Rectangle(box.right() - 9, box.bottom() - 11, 16, 16));
            graphics.setForegroundColor(Tint.WARNING.color());
            graphics.drawString(status.mark().text(), box.right() + 9, box.bottom() - 11);
        }
        boolean captioned = highlight.tint() != null && !highlight.text().isEmpty();
        graphics.setForegroundColor((captioned ? highlight.tint() : Tint.QUIET).color());
        String above = captioned ? highlight.text() : (mark + "  " + status.text()).strip();
        if (!above.isEmpty()) {
            graphics.drawString(
                    above,
                    centre.x + (hopAbove ? 2 * GAP : -FigureUtilities.getTextWidth(above, getFont()) / 2),
                    getBounds().y + 1);
        }
    }

    /** With as many pixels as the zoom gives it. */
    static void drawIcon(Graphics graphics, URL file, Rectangle box) {
        int pixels = Math.max(2, (int) Math.round(box.width * graphics.getAbsoluteScale()));
        Image image = Icons.of(file, pixels);
        graphics.drawImage(image, new Rectangle(image.getBounds()), box);
    }
}
