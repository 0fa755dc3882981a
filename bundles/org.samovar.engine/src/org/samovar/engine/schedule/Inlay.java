package org.samovar.engine.schedule;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.samovar.core.value.Schema;
import org.samovar.engine.Invocation;
import org.samovar.engine.StepCounters;
import org.samovar.engine.run.Ports;
import org.samovar.engine.step.Embedding;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.Step;
import org.samovar.model.Transformation;

/**
 * One copy of a step that embeds a transformation: the child's nodes, between nodes that only rename fields. The first
 * exit stands for the whole in the caller's graph and counters.
 */
final class Inlay {
    private final Map<Node, List<String>> entrances = new LinkedHashMap<>();
    private final Map<Node, List<String>> exits = new LinkedHashMap<>();
    private final List<Node> nodes = new ArrayList<>();
    private final AtomicInteger unendedBorders = new AtomicInteger();

    /** Makes a node of the embedding step; only the one that is shown has a listener. */
    @FunctionalInterface
    interface Borders {
        Node create(boolean shown, boolean deals);
    }

    private Inlay() {}

    /** Makes the face the first exit of the transformation that its step embeds. */
    static void embed(Embedding logic, Node face, Borders borders, List<String> sources, List<String> targets)
            throws IOException {
        new Inlay().build(logic, face, borders, sources, targets);
    }

    private void build(Embedding logic, Node face, Borders borders, List<String> sources, List<String> targets)
            throws IOException {
        Invocation invocation = logic.invocation(face);
        Transformation model = (Transformation) invocation.file().model();
        synchronized (model) {
            GraphBuilder child = new GraphBuilder(model, face.scope().embedding(invocation, face.name()));
            List<Node> inner = child.build();
            for (Ports.Way way : Ports.in(logic, child.runningSteps(), sources)) {
                Node entrance = border(borders.create(false, true), way.renaming());
                entrances.put(entrance, way.outer());
                child.nodesOf(way.inner()).forEach(node -> GraphBuilder.connect(entrance, node));
            }
            nodes.addAll(entrances.keySet());
            nodes.addAll(inner);
            for (Ports.Way way : Ports.out(logic, child.runningSteps(), targets)) {
                Node exit = border(
                        exits.isEmpty()
                                ? face
                                : borders.create(false, face.outlet().deals()),
                        way.renaming());
                exits.put(exit, way.outer());
                child.nodesOf(way.inner()).forEach(node -> GraphBuilder.connect(node, exit));
            }
        }
        if (exits.isEmpty()) {
            exits.put(border(face, same -> same), targets);
        }
        nodes.addAll(exits.keySet());
    }

    private Node border(Node node, UnaryOperator<Schema> renaming) {
        StepLogic logic = step -> Plan.perRow(
                step.hasInput() ? renaming.apply(step.input()) : Schema.EMPTY, (batch, out) -> out.emit(batch));
        node.configure(logic, List.of(), List.of(), null);
        node.joinInlay(this);
        unendedBorders.incrementAndGet();
        return node;
    }

    /** Each comes after those that it reads. */
    List<Node> nodes() {
        return nodes;
    }

    List<Node> entrancesFor(Step source) {
        return leadingTo(entrances, source);
    }

    List<Node> exitsTowards(Step target) {
        return leadingTo(exits, target);
    }

    private static List<Node> leadingTo(Map<Node, List<String>> borders, Step neighbour) {
        return borders.keySet().stream()
                .filter(node -> borders.get(node).contains(neighbour.getName()))
                .toList();
    }

    /** Called once for each border node. */
    boolean endsWithThisBorder() {
        return unendedBorders.decrementAndGet() == 0;
    }

    /** The rows that went in and came out, and the errors and the work inside. */
    StepCounters snapshot(String transformation, String step, int copy) {
        return new StepCounters(
                transformation,
                step,
                copy,
                0,
                0,
                sum(entrances.keySet(), Counters::read),
                sum(exits.keySet(), Counters::written),
                0,
                0,
                sum(nodes, Counters::errors),
                Duration.ofNanos(sum(nodes, Counters::workNanos)),
                nodes.stream().allMatch(Node::hasEnded));
    }

    private static long sum(Collection<Node> counted, Function<Counters, AtomicLong> counter) {
        return counted.stream()
                .mapToLong(node -> counter.apply(node.counters()).get())
                .sum();
    }
}
