package org.samovar.engine.schedule;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.samovar.core.SetupException;
import org.samovar.engine.run.MissingTypes;
import org.samovar.engine.run.Reservoir;
import org.samovar.engine.step.Embedding;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.ErrorHandling;
import org.samovar.model.Hop;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Settings;

/** Turns the model into nodes, one for each copy of each step that runs, and the links between them. */
final class GraphBuilder {
    private static final int MAX_COPIES = 1000;

    private final Transformation model;

    private final RunScope scope;
    private final Set<String> stepNames = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<Step, Set<Step>> sourcesOf = new LinkedHashMap<>();
    private final Map<Step, Partitioning> partitionings = new HashMap<>();
    private final Map<Step, List<Node>> nodesOf = new LinkedHashMap<>();

    GraphBuilder(Transformation model, RunScope scope) {
        this.model = model;

        this.scope = scope;
        for (Step step : model.getSteps()) {
            stepNames.add(step.getName());
        }
    }

    /** Each node comes after those that it reads or waits for. */
    List<Node> build() {
        findRunningSteps();

        requireRunning(scope.taps().steps());
        Set<Step> visiting = new HashSet<>();
        for (Step step : sourcesOf.keySet()) {
            visit(step, visiting);
        }
        // Rows are dealt to hops, and inputs are listed, in the order of the file's hops.
        for (Hop hop : model.getHops()) {
            if (carriesRows(hop) && sourcesOf.get(hop.getTo()).remove(hop.getFrom())) {
                link(hop.getFrom(), hop.getTo());
            }
        }
        List<Node> nodes = new ArrayList<>();
        nodesOf.forEach((step, copies) -> {
            StepLogic supplier = scope.taps().suppliers().get(step.getName());
            if (supplier != null) {
                Node source = new Node(scope, stepNames, step, 0, 1, false, true);
                source.configure(supplier, List.of(), List.of(), null);
                copies.forEach(copy -> connect(source, copy));
                nodes.add(source);
            }
            copies.forEach(copy -> nodes.addAll(copy.parts()));
        });
        return nodes;
    }

    /** Known once it is built. */
    Set<Step> runningSteps() {
        return nodesOf.keySet();
    }

    List<Node> nodesOf(Step step) {
        return nodesOf.get(step);
    }

    private void requireRunning(List<String> names) {
        for (String name : names) {
            if (sourcesOf.keySet().stream().noneMatch(step -> step.getName().equals(name))) {
                throw new SetupException("Rows are to be fed to or taken from '" + name + "', but no such step runs.");
            }
        }
    }

    private static boolean carriesRows(Hop hop) {
        return hop.isEnabled() && hop.getFrom() != null && hop.getTo() != null;
    }

    /** As in Kettle, a step with only disabled hops does not run, and one with no hop at all does. */
    private void findRunningSteps() {
        Set<Step> onHops = new HashSet<>();
        for (Hop hop : model.getHops()) {
            onHops.add(hop.getFrom());
            onHops.add(hop.getTo());
            if (carriesRows(hop)) {
                sourcesOf.putIfAbsent(hop.getFrom(), new LinkedHashSet<>());
                sourcesOf.putIfAbsent(hop.getTo(), new LinkedHashSet<>());
                sourcesOf.get(hop.getTo()).add(hop.getFrom());
            }
        }
        for (Step step : model.getSteps()) {
            if (!step.isDrawn() || onHops.contains(step)) {
                continue;
            }
            // A lone step whose jar is absent, such as an SQL script, would run in Pan: it is refused, not skipped.
            if (step.getSettings() == null && MissingTypes.jarOf(step).isEmpty()) {
                scope.log()
                        .warn("The step '" + step.getName() + "' has no hop and is left out: its "
                                + MissingTypes.explain(step));
            } else {
                sourcesOf.put(step, new LinkedHashSet<>());
            }
        }
    }

    private void visit(Step step, Set<Step> visiting) {
        if (nodesOf.containsKey(step)) {
            return;
        }
        refuseUnsupported(step);
        if (!visiting.add(step)) {
            throw refusal(step, "it is part of a loop of steps that read or wait for each other.");
        }
        for (Step source : sourcesOf.get(step)) {
            visit(source, visiting);
        }
        List<Node> awaited = new ArrayList<>();
        for (String name : Settings.references(step.getSettings(), Refers.To.AWAITED_STEP)) {
            for (Step other : sourcesOf.keySet()) {
                if (other.getName().equalsIgnoreCase(scope.variables().expand(name))) {
                    visit(other, visiting);
                    awaited.addAll(nodesOf.get(other));
                }
            }
        }
        nodesOf.put(step, copiesOf(step, awaited));
    }

    private void refuseUnsupported(Step step) {
        if (step.getSettings() == null) {
            throw refusal(step, "its " + MissingTypes.explain(step));
        }
        try {
            Partitioning.of(step, model).ifPresent(found -> partitionings.put(step, found));
        } catch (SetupException e) {
            throw refusal(step, e.getMessage());
        }
    }

    private List<Node> copiesOf(Step step, List<Node> awaited) {
        Partitioning partitioning = partitionings.get(step);
        int copies =
                partitioning == null ? countCopies(step) : partitioning.ids().size();
        List<String> infoSteps = Settings.references(step.getSettings(), Refers.To.INFO_STEP);
        Class<? extends Record> declaration =
                scope.top().registry().step(step.getType()).orElseThrow();
        ErrorHandling handling = errorHandlingOf(step);
        List<Node> nodes = new ArrayList<>();
        for (int copy = 0; copy < copies; copy++) {
            int number = copy;
            Inlay.Borders factory = (shown, deals) -> new Node(scope, stepNames, step, number, copies, shown, deals);
            Node node = factory.create(true, step.isDistribute());
            if (partitioning != null) {
                partitioning.describe(copy, node.variables());
            }
            try {
                StepLogic logic = scope.taps().feeder(step.getName());
                if (logic == null) {
                    logic = (StepLogic) Settings.bind(
                            step.getSettings(),
                            declaration,
                            node.variables()::expand,
                            scope.log().secrets()::add);
                    logic = logic.chosen();
                }
                if (logic instanceof Embedding embedding) {
                    if (handling != null) {
                        throw new SetupException("It cannot have an error hop. Put one inside the mapping.");
                    }
                    Inlay.embed(
                            embedding,
                            node,
                            factory,
                            neighbours(step, Hop::getTo, Hop::getFrom),
                            neighbours(step, Hop::getFrom, Hop::getTo));
                } else {
                    node.configure(logic, infoSteps, awaited, handling == null ? null : new ErrorHop(handling, node));
                }
            } catch (IOException | RuntimeException e) {
                throw StepFailure.of(node, e);
            }
            nodes.add(node);
        }
        return nodes;
    }

    private List<String> neighbours(Step step, Function<Hop, Step> near, Function<Hop, Step> far) {
        return model.getHops().stream()
                .filter(hop -> carriesRows(hop) && near.apply(hop) == step)
                .map(hop -> far.apply(hop).getName())
                .distinct()
                .toList();
    }

    private int countCopies(Step step) {
        String text = scope.variables().expand(step.getCopies()).trim();
        try {
            int copies = text.isEmpty() ? 1 : Integer.parseInt(text);
            if (copies >= 1 && copies <= MAX_COPIES) {
                return copies;
            }
        } catch (NumberFormatException _) {
            throw refusal(step, "its number of copies, '" + text + "', is not a whole number.");
        }
        throw refusal(step, "its number of copies, " + text + ", is not between 1 and " + MAX_COPIES + ".");
    }

    private ErrorHandling errorHandlingOf(Step step) {
        for (ErrorHandling handling : model.getErrorHandlings()) {
            if (handling.getSource() == step && handling.isEnabled() && handling.getTarget() != null) {
                return handling;
            }
        }
        return null;
    }

    /** Equal numbers of copies are chained one to one, unless the rows are partitioned anew. Otherwise each copy feeds all. */
    private void link(Step from, Step to) {
        ErrorHandling handling = errorHandlingOf(from);
        boolean carriesErrors = handling != null && handling.getTarget() == to;
        Partitioning anew =
                Objects.equals(partitionings.get(from), partitionings.get(to)) ? null : partitionings.get(to);
        for (Node producer : nodesOf.get(from)) {
            for (Node consumer : nodesOf.get(to)) {
                if (anew != null || producer.copies() != consumer.copies() || producer.copy() == consumer.copy()) {
                    for (Node exit : producer.exitsTowards(to)) {
                        consumer.entrancesFor(from)
                                .forEach(entrance -> connect(exit, entrance, carriesErrors, intake(from, to))
                                        .to(to.getName())
                                        .partition(anew));
                    }
                }
            }
        }
    }

    /** Null unless the run samples its hops. */
    private Reservoir.Intake intake(Step from, Step to) {
        return scope.top()
                .host()
                .samples()
                .map(samples -> samples.of(scope.invocation().file().location(), from.getName(), to.getName())
                        .intake(scope.conversions()))
                .orElse(null);
    }

    /** Joins two nodes that no hop of the file joins. */
    static void connect(Node producer, Node consumer) {
        connect(producer, consumer, false, null);
    }

    /** Returns the outlet that has got the link. */
    private static Outlet connect(Node producer, Node consumer, boolean carriesErrors, Reservoir.Intake intake) {
        Link link = new Link(producer, consumer, carriesErrors, producer.scope(), intake);
        Outlet outlet = carriesErrors ? producer.errorHop().outlet() : producer.outlet();
        outlet.add(link);
        consumer.addInput(link);
        return outlet;
    }

    private SetupException refusal(Step step, String reason) {
        return new SetupException(scope.within() + "The step '" + step.getName() + "' cannot run: " + reason);
    }
}
