package org.samovar.cli.datatest;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.samovar.core.SamovarException;
import org.samovar.engine.step.Step.Category;
import org.samovar.model.Hop;
import org.samovar.model.Step;
import org.samovar.model.settings.Refers;

/** Chooses the places whose rows a new test of one step pins and expects. */
final class PinPlan {
    private final Graph graph;
    private final Effects effects;
    private final boolean alone;
    private final Set<Step> running = new HashSet<>();
    private final Set<Place> inputs = new LinkedHashSet<>();
    private final Set<String> allowed = new HashSet<>();
    private final List<Place> expected;
    private boolean unordered;

    PinPlan(Graph graph, Effects effects, Step subject, boolean alone) {
        this.graph = graph;
        this.effects = effects;
        this.alone = alone;
        Optional<Effects.Effect> effect = effects.of(subject);
        List<Hop> arriving = graph.hopsTo(subject);
        if (effect.filter(Effects.Effect::isCertain).isEmpty()) {
            effect.ifPresent(_ -> allowed.add(subject.getName()));
            boolean routes = graph.routes(subject) && !graph.hopsFrom(subject).isEmpty();
            expected = !routes ? List.of(Place.outOf(subject.getName())) : routesOf(subject);
            run(subject);
            return;
        }
        expected = List.of(Place.into(subject.getName()));
        unordered = arriving.size() > 1;
        // The steps before it are tested in its place.
        arriving.forEach(hop -> {
            if (mustBePinned(hop.getFrom())) {
                pin(hop);
            } else {
                run(hop.getFrom());
            }
        });
        if (running.isEmpty()) {
            throw new SamovarException("There is nothing to test: '" + subject.getName() + "' "
                    + effect.get().reason() + ", so a test does not run it, and no step before it works on its rows.");
        }
    }

    List<Place> inputs() {
        return List.copyOf(inputs);
    }

    List<Place> expected() {
        return expected;
    }

    Set<String> allowed() {
        return allowed;
    }

    /** Whether rows of several hops or copies meet, in an order that timing decides. */
    boolean isUnordered() {
        return unordered;
    }

    /** A step whose only hop carries errors has its good rows on none. */
    private List<Place> routesOf(Step subject) {
        List<Hop> hops = graph.hopsFrom(subject);
        Set<Place> places = new LinkedHashSet<>();
        if (hops.stream().allMatch(hop -> graph.errorsOn(hop).isPresent())) {
            places.add(Place.outOf(subject.getName()));
        }
        hops.forEach(hop -> places.add(Graph.placeOf(hop)));
        return List.copyOf(places);
    }

    private void run(Step step) {
        if (!running.add(step)) {
            return;
        }
        List<Step> readApart = graph.named(step, Refers.To.INFO_STEP);
        unordered |= !step.getCopies().equals("1")
                || !step.getPartitionSchema().isEmpty()
                || graph.hopsTo(step).stream()
                                .filter(hop -> !readApart.contains(hop.getFrom()))
                                .count()
                        > 1;
        for (Hop hop : graph.hopsTo(step)) {
            if (alone || mustBePinned(hop.getFrom())) {
                pin(hop);
            } else {
                run(hop.getFrom());
            }
        }
    }

    /** What brings in data of the outside world, reaches out to it, or waits for steps that may. */
    private boolean mustBePinned(Step step) {
        return graph.hopsTo(step).isEmpty()
                || effects.of(step).isPresent()
                || Effects.category(step) == Category.INPUT
                || !graph.named(step, Refers.To.AWAITED_STEP).isEmpty();
    }

    private void pin(Hop hop) {
        Step from = hop.getFrom();
        boolean hopsDiffer = graph.routes(from) || graph.hopsFrom(from).size() > 1 && (from.isDistribute() || alone);
        inputs.add(hopsDiffer ? Graph.placeOf(hop) : Place.outOf(from.getName()));
    }
}
