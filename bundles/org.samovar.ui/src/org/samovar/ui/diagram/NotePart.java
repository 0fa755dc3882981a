package org.samovar.ui.diagram;

import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.samovar.model.Note;
import org.samovar.ui.NoteStyle;
import org.samovar.ui.Tint;

/** A note. */
final class NotePart extends PlacedPart {
    NotePart(Diagram diagram) {
        super(diagram);
    }

    private Note note() {
        return (Note) getModel();
    }

    @Override
    protected IFigure createFigure() {
        return new Figure() {
            @Override
            protected void paintFigure(Graphics graphics) {
                Rectangle box = getBounds().getCopy().shrink(1, 1).resize(-1, -1);
                graphics.setAntialias(SWT.ON);
                graphics.setBackgroundColor(new Color(NoteStyle.BACKGROUND.of(note())));
                graphics.fillRoundRectangle(box, 10, 10);
                graphics.setForegroundColor(
                        isSelected() ? Tint.ACCENT.color() : new Color(NoteStyle.BORDER.of(note())));
                graphics.setLineWidth(isSelected() ? 2 : 1);
                graphics.drawRoundRectangle(box, 10, 10);
                graphics.setForegroundColor(new Color(NoteStyle.FONT.of(note())));
                graphics.drawText(
                        note().getText(), getBounds().x + NoteStyle.PADDING, getBounds().y + NoteStyle.PADDING);
            }
        };
    }

    @Override
    protected void refreshVisuals() {
        getFigure().setFont(NoteStyle.font(note()));
        getFigure().setSize(new Dimension(NoteStyle.size(note())));
        showAt(note().getX(), note().getY());
        getFigure().repaint();
    }

    @Override
    void showAt(int x, int y) {
        getFigure().setLocation(new Point(x, y));
    }
}
