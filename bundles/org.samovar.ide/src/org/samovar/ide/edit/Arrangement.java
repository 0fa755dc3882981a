package org.samovar.ide.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EAttribute;
import org.samovar.ide.Flows;
import org.samovar.model.Flow;
import org.samovar.model.ModelPackage;
import org.samovar.model.Node;
import org.samovar.model.Placed;

/** Lines up the parts of a diagram. */
public final class Arrangement {
    private static final int MARGIN = 64;
    private static final int COLUMN = 144;
    private static final int ROW = 112;

    private Arrangement() {}

    /** A direction on the diagram. */
    public enum Axis {
        X(ModelPackage.Literals.PLACED__X),
        Y(ModelPackage.Literals.PLACED__Y);

        private final EAttribute coordinate;

        Axis(EAttribute coordinate) {
            this.coordinate = coordinate;
        }

        private int of(Placed part) {
            return (Integer) part.eGet(coordinate);
        }
    }

    /** Moves all to the least coordinate among them, or the greatest. */
    public static void align(List<Placed> parts, Axis axis, boolean least) {
        IntSummaryStatistics range = parts.stream().mapToInt(axis::of).summaryStatistics();
        parts.forEach(part -> part.eSet(axis.coordinate, least ? range.getMin() : range.getMax()));
    }

    public static void distribute(List<Placed> parts, Axis axis) {
        List<Placed> sorted =
                parts.stream().sorted(Comparator.comparingInt(axis::of)).toList();
        int first = axis.of(sorted.get(0));
        int span = axis.of(sorted.getLast()) - first;
        for (int i = 1; i < sorted.size() - 1; i++) {
            sorted.get(i).eSet(axis.coordinate, first + span * i / (sorted.size() - 1));
        }
    }

    /** Left to right in the order of the hops, below the notes, each node as nearly level with its sources as there is room. */
    public static void layOut(Flow flow) {
        Map<Node, List<Node>> targets = new HashMap<>();
        Map<Node, List<Node>> sources = new HashMap<>();
        List<? extends Node> nodes = Flows.nodes(flow).stream()
                .filter(Node::isDrawn)
                .sorted(Comparator.comparingInt(Node::getY))
                .toList();
        Flows.nodes(flow).forEach(node -> {
            targets.put(node, new ArrayList<>());
            sources.put(node, new ArrayList<>());
        });
        Flows.hops(flow).forEach(hop -> {
            targets.get(Flows.from(hop)).add(Flows.to(hop));
            sources.get(Flows.to(hop)).add(Flows.from(hop));
        });
        Map<Node, Integer> columns = columns(nodes, sources, targets);
        Map<Node, Integer> rows = new HashMap<>();
        Set<List<Integer>> taken = new HashSet<>();
        int top = flow.getNotes().stream()
                                .mapToInt(note -> note.getY() + note.getHeight())
                                .max()
                                .orElse(0)
                        / 16
                        * 16
                + MARGIN;
        for (Node node :
                nodes.stream().sorted(Comparator.comparing(columns::get)).toList()) {
            int row = sources.get(node).stream()
                    .filter(rows::containsKey)
                    .mapToInt(rows::get)
                    .min()
                    .orElse(0);
            while (!taken.add(List.of(columns.get(node), row))) {
                row++;
            }
            rows.put(node, row);
            node.setX(MARGIN + COLUMN * columns.get(node));
            node.setY(top + ROW * row);
        }
    }

    /** A hop that closes a loop is left out. A source stands just before its first target. */
    private static Map<Node, Integer> columns(
            List<? extends Node> nodes, Map<Node, List<Node>> sources, Map<Node, List<Node>> targets) {
        Deque<Node> order = new ArrayDeque<>();
        Set<Node> seen = new HashSet<>();
        nodes.stream()
                .sorted(Comparator.comparing(node -> !sources.get(node).isEmpty()))
                .forEach(node -> visit(node, targets, seen, order));
        Map<Node, Integer> columns = new HashMap<>();
        for (Node node : order) {
            columns.put(
                    node,
                    sources.get(node).stream()
                            .filter(columns::containsKey)
                            .mapToInt(source -> columns.get(source) + 1)
                            .max()
                            .orElse(0));
        }
        for (Node node : order) {
            if (sources.get(node).isEmpty()) {
                columns.put(
                        node,
                        targets.get(node).stream()
                                .mapToInt(target -> columns.get(target) - 1)
                                .min()
                                .orElse(0));
            }
        }
        return columns;
    }

    private static void visit(Node node, Map<Node, List<Node>> targets, Set<Node> seen, Deque<Node> order) {
        if (seen.add(node)) {
            targets.get(node).forEach(target -> visit(target, targets, seen, order));
            order.addFirst(node);
        }
    }
}
