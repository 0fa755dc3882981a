package org.samovar.ui.diagram;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.draw2d.ConnectionAnchor;
import org.eclipse.draw2d.IFigure;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.ConnectionEditPart;
import org.eclipse.gef.NodeEditPart;
import org.eclipse.gef.Request;
import org.samovar.engine.Inspection;
import org.samovar.ide.Flows;
import org.samovar.ide.NodeType;
import org.samovar.model.JobEntry;
import org.samovar.model.Node;
import org.samovar.model.Step;
import org.samovar.ui.Icons;

/** A step or job entry. */
final class NodePart extends PlacedPart implements NodeEditPart {
    private ConnectionAnchor anchor;

    NodePart(Diagram diagram) {
        super(diagram);
    }

    Node node() {
        return (Node) getModel();
    }

    NodeFigure shape() {
        return (NodeFigure) getFigure();
    }

    @Override
    protected IFigure createFigure() {
        NodeFigure shape = new NodeFigure(Icons.url(NodeType.of(node())), this::isSelected);
        anchor = shape.createAnchor();
        return shape;
    }

    @Override
    protected void refreshVisuals() {
        List<Inspection.Finding> findings = diagram.editing().findingsOf(node());
        String problem =
                findings.isEmpty() ? "" : findings.stream().anyMatch(Inspection.Finding::isError) ? "error" : "warning";
        String mark = node() instanceof Step step
                ? Set.of("", "1").contains(step.getCopies()) ? "" : "\u00d7" + step.getCopies()
                : ((JobEntry) node()).isParallel() ? "\u2225" : "";
        shape().show(node().getName(), problem, mark);
        shape().showHighlight(diagram.highlightOf(node()));
        shape().setHopAbove(Stream.concat(
                        getModelSourceConnections().stream().map(Flows::to),
                        getModelTargetConnections().stream().map(Flows::from))
                .anyMatch(other -> node().getY() - other.getY() > 2 * Math.abs(other.getX() - node().getX())));
        showStatus();
        showAt(node().getX(), node().getY());
    }

    void showStatus() {
        shape().showStatus(diagram.statusOf(node()));
    }

    /** What the pointer shows when it rests here; blank for nothing. */
    String hint() {
        return Stream.concat(
                        Stream.of(
                                node().getDescription(),
                                diagram.statusOf(node()).mark().hint()),
                        diagram.editing().findingsOf(node()).stream().map(Inspection.Finding::message))
                .filter(line -> !line.isBlank())
                .collect(Collectors.joining("\n"));
    }

    @Override
    void showAt(int x, int y) {
        shape().moveTo(x, y);
    }

    @Override
    protected List<EObject> getModelSourceConnections() {
        return ((FlowPart) getParent()).hops(node(), true);
    }

    @Override
    protected List<EObject> getModelTargetConnections() {
        return ((FlowPart) getParent()).hops(node(), false);
    }

    @Override
    public ConnectionAnchor getSourceConnectionAnchor(ConnectionEditPart hop) {
        return getSourceConnectionAnchor(new Request());
    }

    @Override
    public ConnectionAnchor getTargetConnectionAnchor(ConnectionEditPart hop) {
        return getSourceConnectionAnchor(hop);
    }

    @Override
    public ConnectionAnchor getTargetConnectionAnchor(Request request) {
        return getSourceConnectionAnchor(request);
    }

    @Override
    public ConnectionAnchor getSourceConnectionAnchor(Request request) {
        getFigure();
        return anchor;
    }
}
