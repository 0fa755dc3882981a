package org.samovar.engine.lineage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.inspect.BoundStep;
import org.samovar.engine.lineage.Mention.Role;
import org.samovar.engine.step.Embedding;
import org.samovar.engine.step.WritesNames;

/** The spots of one step, and which of them its settings name. */
final class StepTrace {
    final BoundStep bound;
    final Location file;
    /** The mapping that embeds it, or null. */
    final StepTrace caller;

    final List<Mention> mentions;
    final Map<String, Spot> spots = new LinkedHashMap<>();
    /** By the step from which they come. */
    final Map<String, List<Spot>> arrivals = new LinkedHashMap<>();
    /** By the step to which they go. */
    final Map<String, List<Spot>> sent = new LinkedHashMap<>();

    final List<Spot> made = new ArrayList<>();
    final List<Use> uses = new ArrayList<>();
    final List<Spot> output;
    List<StepTrace> children = List.of();

    /** The spots that a setting or a piece of code names. */
    record Use(Mention mention, List<Spot> spots) {
        boolean isCode() {
            return mention.role() == Role.CODE;
        }
    }

    private StepTrace(BoundStep bound, Location file, StepTrace caller) {
        this.bound = bound;
        this.file = file;
        this.caller = caller;
        mentions = Mentions.of(bound.step(), bound.variables()::expand);
        output = row("out", bound.output());
    }

    /** The steps must come after those that feed them. */
    static List<StepTrace> all(List<BoundStep> steps, Location file, StepTrace caller) {
        Map<String, StepTrace> traces = new HashMap<>();
        List<StepTrace> all = new ArrayList<>();
        for (BoundStep bound : steps) {
            StepTrace trace = new StepTrace(bound, file, caller);
            bound.main().forEach((source, fields) -> trace.receive(source, fields, traces.get(source)));
            bound.info().forEach((source, fields) -> trace.receive(source, fields, traces.get(source)));
            if (bound.child() == null) {
                new StepLinks(trace).link();
            } else {
                new MappingLinks(trace).link();
            }
            traces.put(trace.name(), trace);
            all.add(trace);
        }
        return all;
    }

    private void receive(String source, Schema fields, StepTrace before) {
        List<Spot> row = row("from" + arrivals.size(), fields);
        arrivals.put(source, row);
        List<Spot> given = before == null ? List.of() : before.sent.getOrDefault(name(), List.of());
        row.forEach(spot -> spot.source = source);
        for (int i = 0; i < Math.min(row.size(), given.size()); i++) {
            row.get(i).pass(given.get(i));
        }
    }

    String name() {
        return bound.step().getName();
    }

    List<Spot> row(String group, Schema fields) {
        List<Spot> row = new ArrayList<>();
        for (Field field : fields.fields()) {
            Spot spot = new Spot(this, group + "." + row.size(), field.name(), field);
            spot.row = row;
            row.add(spot);
            spots.put(spot.key, spot);
        }
        return row;
    }

    Spot make(Mention naming) {
        Place place = naming.place();
        Spot spot = new Spot(this, place.path() + "/" + place.feature().getName(), naming.name(), null);
        spot.naming = naming;
        spots.put(spot.key, spot);
        return spot;
    }

    List<Spot> arrivalsFrom(String source) {
        return arrivals.keySet().stream()
                .filter(source::equalsIgnoreCase)
                .findFirst()
                .map(arrivals::get)
                .orElse(List.of());
    }

    List<Spot> arriving() {
        return arrivals.values().stream().flatMap(List::stream).toList();
    }

    List<Spot> leaving() {
        return Stream.concat(output.stream(), sent.values().stream().flatMap(List::stream))
                .distinct()
                .toList();
    }

    Stream<Mention> mentions(Role role) {
        return mentions.stream().filter(mention -> mention.role() == role);
    }

    /** The uses, with effect, of any of these spots. */
    Stream<Use> usesOf(Set<Spot> some) {
        return uses.stream()
                .filter(use -> use.mention.active() && use.spots.stream().anyMatch(some::contains));
    }

    boolean writesName(String field) {
        return bound.logic() instanceof WritesNames writer
                && writer.writesName(field)
                && !(caller != null && writer instanceof Embedding.Exit);
    }

    /** This step, and then those that it embeds. */
    Stream<StepTrace> withChildren() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(StepTrace::withChildren));
    }
}
