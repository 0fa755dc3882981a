package org.samovar.cli.datatest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.samovar.core.SamovarException;
import org.samovar.engine.FlowFile;
import org.samovar.model.Hop;
import org.samovar.model.ModelFactory;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Setting;

/**
 * A copy of a transformation with only the steps between the pinned places and the watched ones. Dummies stand at its edges, so that rows
 * are dealt and routed as in a real run.
 */
final class Slice {
    private final FlowFile file;
    private final Graph graph;
    private final Declaration dummy;
    private final List<Place> pinned;
    private final Set<Step> running = new LinkedHashSet<>();
    private final Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Step> standIns = new ArrayList<>();
    private final Map<Hop, Place> pinOf = new HashMap<>();
    private final Map<Hop, List<Place>> watchersOf = new HashMap<>();
    private final Map<Place, Step> feeders = new LinkedHashMap<>();
    private final Map<Place, List<String>> taps = new LinkedHashMap<>();

    /** @throws SamovarException if a place does not exist, or the places do not fit each other */
    Slice(FlowFile whole, List<Place> pinned, List<Place> watched, Declaration dummy) {
        file = new FlowFile(EcoreUtil.copy(whole.model()), whole.location(), whole.repositoryFolder());
        graph = new Graph((Transformation) file.model());
        this.dummy = dummy;
        this.pinned = pinned;
        for (Place place : pinned) {
            if (place.to() == null) {
                graph.step(place.from());
            } else {
                graph.hopsAt(place);
            }
        }
        watched.forEach(this::watch);
        rewire();
        for (Place place : pinned) {
            if (!feeders.containsKey(place)) {
                throw new SamovarException("The input " + place + " leads to no rows that are expected.");
            }
        }
    }

    FlowFile file() {
        return file;
    }

    /** Those of the transformation's own steps that run. */
    Set<Step> running() {
        return running;
    }

    /** The step that is to emit a pinned place's rows. */
    String feeder(Place place) {
        return feeders.get(place).getName();
    }

    /** For each watched place, the steps that emit its rows. */
    Map<Place, List<String>> taps() {
        return taps;
    }

    private void watch(Place place) {
        taps.put(place, new ArrayList<>());
        if (place.to() == null) {
            taps.get(place).add(place.from());
            run(graph.step(place.from()));
            return;
        }
        for (Hop hop : graph.hopsAt(place)) {
            watchersOf.computeIfAbsent(hop, _ -> new ArrayList<>()).add(place);
            supply(hop);
        }
    }

    private void run(Step step) {
        if (pinned.contains(Place.outOf(step.getName()))) {
            throw new SamovarException(
                    "The step '" + step.getName() + "' would have to run, but an input stands in its place.");
        }
        if (running.add(step)) {
            names.add(step.getName());
            graph.hopsTo(step).forEach(this::supply);
            graph.named(step, Refers.To.AWAITED_STEP).stream()
                    .filter(awaited -> !pinned.contains(Place.outOf(awaited.getName())))
                    .forEach(this::run);
        }
    }

    private void supply(Hop hop) {
        Place whole = Place.outOf(hop.getFrom().getName());
        if (pinned.contains(Graph.placeOf(hop))) {
            pinOf.put(hop, Graph.placeOf(hop));
        } else if (pinned.contains(whole) && graph.errorsOn(hop).isEmpty()) {
            pinOf.put(hop, whole);
        } else {
            run(hop.getFrom());
        }
    }

    private void rewire() {
        List<Hop> hops = new ArrayList<>();
        for (Hop hop : graph.hops()) {
            Step from = hop.getFrom();
            Step to = hop.getTo();
            Step source = from;
            if (pinOf.containsKey(hop)) {
                source = feeders.computeIfAbsent(pinOf.get(hop), _ -> standIn(from.getName()));
            }
            boolean goesOn = running.contains(to);
            if (source != from && watchersOf.containsKey(hop)) {
                Step tap = tap(hop);
                hops.add(hop(source, tap));
                source = tap;
            }
            if (running.contains(from)) {
                Step target =
                        source != from ? standIn(to.getName()) : goesOn && !watchersOf.containsKey(hop) ? to : tap(hop);
                graph.errorsOn(hop).ifPresent(handling -> handling.setTarget(target));
                rename(from.getSettings(), Refers.To.TARGET_STEP, to, target);
                hops.add(hop(from, target));
                source = source == from && target != to ? target : source;
            }
            if (goesOn && source != from) {
                rename(to.getSettings(), Refers.To.INFO_STEP, from, source);
                hops.add(hop(source, to));
            }
        }
        Transformation model = graph.model();
        running.forEach(step -> step.setDrawn(true));
        model.getSteps().retainAll(running);
        model.getSteps().addAll(standIns);
        model.getHops().clear();
        model.getHops().addAll(hops);
    }

    private Step tap(Hop hop) {
        Step tap = standIn(hop.getTo().getName());
        watchersOf.getOrDefault(hop, List.of()).forEach(place -> taps.get(place).add(tap.getName()));
        return tap;
    }

    /** It has the wanted name if that is free. */
    private Step standIn(String wanted) {
        Step step = ModelFactory.eINSTANCE.createStep();
        String name = wanted;
        for (int number = 2; !names.add(name); number++) {
            name = wanted + " (" + number + ")";
        }
        step.setName(name);
        step.setType("Dummy");
        step.setSettings(dummy.create());
        step.setDistribute(false);
        standIns.add(step);
        return step;
    }

    private static Hop hop(Step from, Step to) {
        Hop hop = ModelFactory.eINSTANCE.createHop();
        hop.setFrom(from);
        hop.setTo(to);
        return hop;
    }

    private static void rename(EObject settings, Refers.To role, Step old, Step standIn) {
        if (settings == null) {
            return;
        }
        for (Setting setting : Declaration.of(settings.eClass()).settings()) {
            if (setting.refersTo(role)) {
                Object held = settings.eGet(setting.feature());
                UnaryOperator<Object> renamed =
                        name -> old.getName().equalsIgnoreCase((String) name) ? standIn.getName() : name;
                settings.eSet(
                        setting.feature(),
                        held instanceof List<?> list
                                ? list.stream().map(renamed).toList()
                                : renamed.apply(held));
            }
        }
        settings.eContents().forEach(nested -> rename(nested, role, old, standIn));
    }
}
