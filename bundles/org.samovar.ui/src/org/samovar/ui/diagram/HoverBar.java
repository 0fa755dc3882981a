package org.samovar.ui.diagram;

import static org.samovar.ui.Messages.message;

import java.util.Objects;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.Figure;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.Handle;
import org.eclipse.gef.LayerConstants;
import org.eclipse.gef.tools.SimpleDragTracker;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.samovar.model.Step;
import org.samovar.ui.Icons;
import org.samovar.ui.Tint;
import org.samovar.ui.Ui;

/** The buttons that appear above a node when the pointer rests on it. It also gives the canvas its tool tips. */
final class HoverBar extends Figure {
    private static final int BUTTON = 28;

    private final Diagram diagram;
    private NodePart node;

    HoverBar(Diagram diagram) {
        this.diagram = diagram;
        setVisible(false);
        diagram.layer(LayerConstants.HANDLE_LAYER).add(this);
        FigureCanvas canvas = diagram.canvas();
        canvas.addListener(SWT.MouseHover, this::rest);
        canvas.addListener(SWT.MouseMove, this::move);
        canvas.addListener(SWT.MouseExit, _ -> setVisible(false));
        canvas.addListener(SWT.MouseWheel, _ -> setVisible(false));
        canvas.addListener(SWT.KeyDown, _ -> setVisible(false));
        canvas.addListener(SWT.MouseUp, _ -> setVisible(false));
    }

    private void move(Event event) {
        Point pointer = new Point(event.x, event.y);
        EditPart part = diagram.viewer().findObjectAt(pointer);
        boolean dragging = (event.stateMask & SWT.BUTTON_MASK) != 0;
        translateToRelative(pointer);
        if (isVisible()
                && (dragging || part != node && !getBounds().getExpanded(6, 16).contains(pointer))) {
            setVisible(false);
        }
        String hint = dragging
                ? ""
                : isVisible() && findFigureAt(pointer) instanceof Button button
                        ? button.hint
                        : part instanceof NodePart over ? over.hint() : part instanceof HopPart hop ? hop.hint() : "";
        if (!Ui.plain(hint).equals(Objects.toString(diagram.canvas().getToolTipText(), ""))) {
            diagram.canvas().setToolTipText(Ui.plain(hint));
        }
    }

    private void rest(Event event) {
        boolean busy = (event.stateMask & SWT.BUTTON_MASK) != 0
                || diagram.viewer().getEditDomain().getActiveTool() instanceof HopTool;
        if (isVisible()
                || busy
                || !(diagram.viewer().findObjectAt(new Point(event.x, event.y)) instanceof NodePart part)) {
            return;
        }
        node = part;
        removeAll();
        add(new Button("edit", message("diagram.edit"), () -> diagram.requests().open(part.node())));
        if (part.node() instanceof Step) {
            add(new Button("preview", message("common.preview"), diagram.requests()::preview));
        }
        add(new Button("more", message("diagram.more"), diagram.requests()::showMenu));
        add(new Button("connect", message("diagram.hopHandle"), null));
        Rectangle icon = part.shape().iconBox();
        part.shape().translateToAbsolute(icon);
        int top = icon.y - BUTTON - 10 < 0 ? icon.bottom() + 6 : icon.y - BUTTON - 10;
        int width = getChildren().size() * BUTTON + 4;
        Rectangle bar = new Rectangle(Math.max(0, icon.getCenter().x - width / 2), top, width, BUTTON + 4);
        translateToRelative(bar);
        setBounds(bar);
        for (int i = 0; i < getChildren().size(); i++) {
            ((IFigure) getChildren().get(i))
                    .setBounds(new Rectangle(bar.x + 2 + i * BUTTON, bar.y + 2, BUTTON, BUTTON));
        }
        setVisible(true);
    }

    @Override
    protected void paintFigure(Graphics graphics) {
        Rectangle box = getBounds().getResized(-1, -1);
        graphics.setAntialias(SWT.ON);
        graphics.setBackgroundColor(Tint.RAISED.color());
        graphics.fillRoundRectangle(box, 12, 12);
        graphics.setForegroundColor(Tint.GRID.color());
        graphics.drawRoundRectangle(box, 12, 12);
    }

    /** The one without an action is the output connector. */
    private final class Button extends Figure implements Handle {
        private final String icon;
        private final String hint;
        private final Runnable action;

        Button(String icon, String hint, Runnable action) {
            this.icon = icon;
            this.hint = hint;
            this.action = action;
            setCursor(Cursors.HAND);
        }

        @Override
        protected void paintFigure(Graphics graphics) {
            graphics.drawImage(Icons.of(icon), getBounds().getCenter().translate(-Icons.SMALL / 2, -Icons.SMALL / 2));
        }

        @Override
        public Point getAccessibleLocation() {
            return null;
        }

        @Override
        public DragTracker getDragTracker() {
            return new SimpleDragTracker() {
                @Override
                protected String getCommandName() {
                    return hint;
                }

                @Override
                protected boolean handleButtonDown(int button) {
                    diagram.viewer().select(node);
                    if (action == null) {
                        HopTool.start(node);
                    }
                    return true;
                }

                @Override
                protected boolean handleButtonUp(int button) {
                    if (action != null) {
                        Ui.later(diagram.canvas(), action);
                    }
                    return true;
                }
            };
        }
    }
}
