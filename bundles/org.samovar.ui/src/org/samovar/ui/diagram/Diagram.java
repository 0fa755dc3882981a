package org.samovar.ui.diagram;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.draw2d.ConnectionLayer;
import org.eclipse.draw2d.FanRouter;
import org.eclipse.draw2d.FigureCanvas;
import org.eclipse.draw2d.IFigure;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.draw2d.geometry.Point;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.EditPart;
import org.eclipse.gef.GraphicalEditPart;
import org.eclipse.gef.GraphicalViewer;
import org.eclipse.gef.LayerConstants;
import org.eclipse.gef.MouseWheelHandler;
import org.eclipse.gef.MouseWheelZoomHandler;
import org.eclipse.gef.editparts.ScalableFreeformRootEditPart;
import org.eclipse.gef.editparts.ZoomManager;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.samovar.ide.NodeType;
import org.samovar.model.Flow;
import org.samovar.model.Node;
import org.samovar.model.Note;
import org.samovar.ui.Choices;
import org.samovar.ui.Editing;
import org.samovar.ui.Ui;
import org.samovar.ui.help.ReferenceWindow;

/** The canvas of a transformation or job: a GEF viewer that follows the model, and what can be asked of it. */
public final class Diagram {
    public static final int GRID = 16;
    private static final double[] ZOOM_LEVELS = {0.1, 0.15, 0.25, 0.35, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 2, 3};

    private final Editing editing;
    private final GraphicalViewer viewer;
    private final Requests requests;
    private final ScalableFreeformRootEditPart root = new RootPart();
    private Function<Node, Status> statuses = _ -> Status.NONE;
    private Function<EObject, Highlight> highlights = _ -> Highlight.NONE;

    /** What gestures on the canvas ask of the editor around it. */
    public interface Requests {
        void open(EObject part);

        void preview();

        void showMenu();
    }

    public Diagram(GraphicalViewer viewer, Editing editing, Requests requests) {
        this.viewer = viewer;
        this.editing = editing;
        this.requests = requests;
        viewer.setRootEditPart(root);
        viewer.setEditPartFactory((_, model) -> {
            EditPart part = model instanceof Flow
                    ? new FlowPart()
                    : model instanceof Node
                            ? new NodePart(this)
                            : model instanceof Note ? new NotePart(this) : new HopPart(this);
            part.setModel(model);
            return part;
        });
        viewer.setProperty(MouseWheelHandler.KeyGenerator.getKey(SWT.MOD1), MouseWheelZoomHandler.SINGLETON);
        zoom().setZoomLevels(ZOOM_LEVELS);
        FanRouter router = new FanRouter();
        router.setSeparation(28);
        ((ConnectionLayer) layer(LayerConstants.CONNECTION_LAYER)).setConnectionRouter(router);
        canvas().setScrollBarVisibility(FigureCanvas.AUTOMATIC);
        new HoverBar(this);
        editing.listen(canvas(), this::refresh);
        IPropertyChangeListener repaint = _ -> Ui.later(canvas(), root.getFigure()::repaint);
        Choices.STORE.addPropertyChangeListener(repaint);
        canvas().addListener(SWT.Dispose, _ -> Choices.STORE.removePropertyChangeListener(repaint));
        refresh();
    }

    public Editing editing() {
        return editing;
    }

    public GraphicalViewer viewer() {
        return viewer;
    }

    public FigureCanvas canvas() {
        return (FigureCanvas) viewer.getControl();
    }

    public ZoomManager zoom() {
        return root.getZoomManager();
    }

    public IFigure layer(Object key) {
        return root.getLayer(key);
    }

    Requests requests() {
        return requests;
    }

    Status statusOf(Node node) {
        return statuses.apply(node);
    }

    public void showStatuses(Function<Node, Status> value) {
        statuses = value;
        parts().forEach(part -> {
            if (part instanceof NodePart node) {
                node.showStatus();
            }
        });
    }

    Highlight highlightOf(EObject part) {
        return highlights.apply(part);
    }

    /** Asked of each step, entry and hop, now and after every edit. */
    public void showHighlights(Function<EObject, Highlight> value) {
        highlights = value;
        refresh();
    }

    /** Brings all figures in line with the model. */
    void refresh() {
        if (viewer.getContents() == null || viewer.getContents().getModel() != editing.flow()) {
            viewer.setContents(editing.flow());
            return;
        }
        viewer.getContents().refresh();
        parts().stream().filter(PlacedPart.class::isInstance).forEach(EditPart::refresh);
        parts().stream().filter(HopPart.class::isInstance).forEach(EditPart::refresh);
    }

    List<GraphicalEditPart> parts() {
        Collection<?> all = viewer.getEditPartRegistry().values();
        return all.stream().map(GraphicalEditPart.class::cast).toList();
    }

    /** Null if it is not drawn. */
    public GraphicalEditPart partOf(EObject model) {
        return (GraphicalEditPart) viewer.getEditPartRegistry().get(model);
    }

    /** The selected objects of a type. */
    public <T> List<T> selected(Class<T> type) {
        List<?> parts = viewer.getSelectedEditParts();
        return parts.stream()
                .map(part -> ((EditPart) part).getModel())
                .filter(model -> type.isInstance(model) && !(model instanceof Flow))
                .map(type::cast)
                .toList();
    }

    /** Empty unless exactly one object is selected, and it is of that type. */
    public <T> Optional<T> only(Class<T> type) {
        return selected(Object.class).size() == 1 ? selected(type).stream().findFirst() : Optional.empty();
    }

    public void select(List<? extends EObject> models) {
        List<GraphicalEditPart> parts =
                models.stream().map(this::partOf).filter(Objects::nonNull).toList();
        viewer.setSelection(new StructuredSelection(parts));
        if (parts.size() == 1) {
            viewer.flush();
            viewer.reveal(parts.get(0));
        }
    }

    /** From a point of the canvas to one of the model. */
    public Point toModel(int x, int y) {
        Point point = new Point(x, y);
        layer(LayerConstants.PRIMARY_LAYER).translateToRelative(point);
        return point;
    }

    /** Where something new goes: under the pointer, or in the middle if that is elsewhere. */
    public Point freeSpot() {
        org.eclipse.swt.graphics.Point pointer =
                canvas().toControl(canvas().getDisplay().getCursorLocation());
        org.eclipse.swt.graphics.Rectangle area = canvas().getClientArea();
        return cornerFor(
                area.contains(pointer) ? toModel(pointer.x, pointer.y) : toModel(area.width / 2, area.height / 2));
    }

    /** The place of a node whose centre is at a point. */
    public static Point cornerFor(Point centre) {
        return snapped(centre.getTranslated(-NodeFigure.HALF, -NodeFigure.HALF));
    }

    static Point snapped(Point point) {
        int step = Choices.STORE.getBoolean(Choices.SNAP) ? GRID : 1;
        return new Point(
                Math.max(0, Math.round((float) point.x / step) * step),
                Math.max(0, Math.round((float) point.y / step) * step));
    }

    /** Shows all, but never larger than life. */
    public void fit() {
        Rectangle content = contentBounds();
        Dimension room = canvas().getViewport().getSize();
        zoom().setZoom(Math.min(
                1, Math.min((double) room.width / content.width, (double) room.height / content.height)));
        viewer.flush();
        canvas().getViewport().setViewLocation(content.getTopLeft().scale(zoom().getZoom()));
    }

    /** With a margin. */
    Rectangle contentBounds() {
        return parts().stream()
                .filter(PlacedPart.class::isInstance)
                .map(part -> part.getFigure().getBounds().getCopy())
                .reduce(Rectangle::union)
                .orElse(new Rectangle(0, 0, GRID, GRID))
                .expand(GRID, GRID);
    }

    public void rename(Node node) {
        new NameBox(this, node);
    }

    /** Of the step or entry that is selected, if one is. */
    public void showReference() {
        ReferenceWindow.show(editing().document().kind(), only(Node.class).flatMap(NodeType::of));
    }
}
