package org.samovar.engine.lineage;

import java.util.List;
import java.util.Optional;
import org.samovar.engine.inspect.BoundStep;
import org.samovar.engine.lineage.Mention.Role;
import org.samovar.engine.run.Ports;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Settings;

/** Links the spots of a mapping with those of the transformation that it embeds. Fields cross by position. */
record MappingLinks(StepTrace step) {
    void link() {
        BoundStep.Child child = step.bound.child();
        step.children = StepTrace.all(child.steps(), child.file(), step);
        step.mentions(Role.INPUT).forEach(mention -> step.uses.add(new StepTrace.Use(mention, named(mention))));
        step.mentions(Role.NEW).forEach(mention -> step.made.add(step.make(mention)));
        for (Ports.Way way : child.ins()) {
            List<Spot> inside =
                    inner(way).map(entrance -> entrance.arrivalsFrom("")).orElse(List.of());
            for (String source : way.outer()) {
                List<Spot> outside = step.arrivalsFrom(source);
                for (int i = 0; i < Math.min(inside.size(), outside.size()); i++) {
                    inside.get(i).copy(outside.get(i));
                }
            }
        }
        List<Ports.Way> outs = child.outs();
        // An output that leads nowhere gives way to the next.
        outs.stream()
                .filter(way -> !way.outer().isEmpty() || way == outs.getLast())
                .findFirst()
                .ifPresent(way -> leave(way, step.output));
        step.bound.sent().forEach((target, fields) -> {
            List<Spot> row = fields == step.bound.output() ? step.output : step.row("to" + step.sent.size(), fields);
            step.sent.put(target, row);
            outs.stream()
                    .filter(way -> row != step.output && way.outer().contains(target))
                    .forEach(way -> leave(way, row));
        });
    }

    /** Where the pair's record names no step, it is for the main input. */
    private List<Spot> named(Mention mention) {
        List<String> sources = mention.place().setting().isPresent()
                ? Settings.references(mention.owner().eContainer(), Refers.To.INFO_STEP)
                : List.of();
        return (sources.isEmpty() ? step.bound.main().keySet() : sources)
                .stream()
                        .flatMap(source -> Spot.find(step.arrivalsFrom(source), mention.name()).stream())
                        .toList();
    }

    private Optional<StepTrace> inner(Ports.Way way) {
        return step.children.stream()
                .filter(child -> child.bound.step() == way.inner())
                .findFirst();
    }

    private void leave(Ports.Way way, List<Spot> row) {
        List<Spot> inside = inner(way).orElseThrow().output;
        for (int i = 0; i < Math.min(row.size(), inside.size()); i++) {
            Spot spot = row.get(i);
            Optional<Spot> renamed = Spot.find(step.made, spot.name);
            renamed.orElse(spot).copy(inside.get(i));
            renamed.ifPresentOrElse(
                    spot::pass,
                    () ->
                            spot
                                    .reach(
                                            each -> each.copied,
                                            each -> each.step == step || each.step.caller != step.caller)
                                    .stream()
                                    .filter(each ->
                                            each.step == step && each.source != null && each.isCalled(spot.name))
                                    .forEach(spot::nameAfter));
        }
    }
}
