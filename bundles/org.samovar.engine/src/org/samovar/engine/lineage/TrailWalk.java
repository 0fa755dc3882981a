package org.samovar.engine.lineage;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.samovar.engine.entry.ChildCaller;
import org.samovar.engine.inspect.BoundStep;
import org.samovar.engine.lineage.Mention.Role;
import org.samovar.engine.lineage.Trail.Doubt;
import org.samovar.engine.lineage.Trail.Event;
import org.samovar.engine.lineage.Trail.Side;
import org.samovar.engine.lineage.Trail.Stop;
import org.samovar.engine.step.DatabaseStep;

/** Tells the trail of one spot, step by step. */
final class TrailWalk {
    private final Spot chosen;
    private final Set<Spot> before;
    private final Set<Spot> all;

    TrailWalk(Spot chosen) {
        this.chosen = chosen;
        before = chosen.reach(Spot::origins, _ -> true);
        all = new HashSet<>(before);
        // The step may also compute from the field, or send it down another hop.
        chosen.reach(spot -> spot.namesakes)
                .forEach(start -> all.addAll(start.reach(spot -> spot.followers, _ -> true)));
    }

    Trail through(List<StepTrace> steps) {
        Map<List<String>, Side> hops = new HashMap<>();
        all.stream()
                .filter(spot -> spot.source != null && spot.step.caller == null)
                .forEach(spot -> hops.put(
                        List.of(spot.source, spot.step.name()), before.contains(spot) ? Side.BEFORE : Side.AFTER));
        return new Trail(
                steps.stream()
                        .flatMap(StepTrace::withChildren)
                        .flatMap(this::stopsAt)
                        .toList(),
                hops);
    }

    private Stream<Stop> stopsAt(StepTrace step) {
        List<Spot> leaving = step.leaving().stream().filter(all::contains).toList();
        Set<Spot> goingOn = new HashSet<>();
        leaving.forEach(spot -> goingOn.addAll(sameValues(spot)));
        Stream<Stop> ending = step.arriving().stream()
                .filter(spot -> all.contains(spot)
                        && !goingOn.contains(spot)
                        && (step == chosen.step ? spot == chosen : !before.contains(spot)))
                .map(spot -> {
                    boolean used = isUsed(spot.reach(each -> each.heirs));
                    return stop(spot, used ? Event.CONSUMED : Event.DROPPED, List.of(), used);
                });
        return Stream.concat(leaving.stream().map(this::leaving), ending).distinct();
    }

    /** Within its step, and within the steps that this embeds. */
    private static Set<Spot> sameValues(Spot spot) {
        return spot.reach(
                each -> each.copied,
                each -> each.step == spot.step
                        || path(each.step).size() > path(spot.step).size());
    }

    private Stop leaving(Spot spot) {
        Set<Spot> same = sameValues(spot);
        List<String> operands = same.stream()
                .flatMap(each -> each.operands.stream())
                .map(each -> each.name)
                .distinct()
                .toList();
        List<Spot> arrived = same.stream()
                .filter(each -> each.step == spot.step && each.source != null)
                .toList();
        if (!operands.isEmpty() || arrived.isEmpty()) {
            return stop(spot, operands.isEmpty() ? Event.MADE : Event.COMPUTED, operands, true);
        }
        // What enters a mapping is renamed before it arrives.
        List<String> others = arrived.stream()
                .flatMap(each -> each.source.isEmpty() ? each.copied.stream() : Stream.of(each))
                .filter(each -> all.contains(each) && !each.isCalled(spot.name))
                .map(each -> each.name)
                .distinct()
                .toList();
        boolean used = isUsed(same);
        return stop(spot, !others.isEmpty() ? Event.RENAMED : used ? Event.USED : Event.PASSED, others, used);
    }

    private static boolean isUsed(Set<Spot> spots) {
        Spot first = spots.iterator().next();
        return first.step.usesOf(spots).findAny().isPresent() || first.step.writesName(first.name);
    }

    private Stop stop(Spot spot, Event event, List<String> from, boolean touched) {
        Side side = spot.step == chosen.step ? Side.HERE : before.contains(spot) ? Side.BEFORE : Side.AFTER;
        return new Stop(path(spot.step), spot.step.file, spot.name, side, event, from, doubt(spot.step, touched));
    }

    private static List<String> path(StepTrace step) {
        return Stream.concat(step.caller == null ? Stream.empty() : path(step.caller).stream(), Stream.of(step.name()))
                .toList();
    }

    private static Doubt doubt(StepTrace step, boolean touched) {
        if (step.bound.step().getSettings() == null) {
            return Doubt.UNKNOWN_STEP;
        }
        // An expression reaches only the fields that it names, but a script can reach the whole row.
        if (step.mentions(Role.CODE).anyMatch(code -> touched || !code.isExpression())) {
            return Doubt.SCRIPT;
        }
        if (touched && step.mentions(Role.SQL).findAny().isPresent()) {
            return Doubt.SQL;
        }
        return switch (step.bound.state()) {
            case FAILED -> Doubt.UNBOUND;
            case KNOWN, GUESSED ->
                step.bound.logic() instanceof ChildCaller && step.children.isEmpty()
                        ? Doubt.OTHER_FILE
                        : step.bound.state() == BoundStep.State.GUESSED && !(step.bound.logic() instanceof DatabaseStep)
                                ? Doubt.RUN_TIME
                                : Doubt.NONE;
        };
    }
}
