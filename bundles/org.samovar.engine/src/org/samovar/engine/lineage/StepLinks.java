package org.samovar.engine.lineage;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.samovar.core.value.Schema;
import org.samovar.engine.inspect.BoundStep;
import org.samovar.engine.lineage.Mention.Role;
import org.samovar.engine.lineage.StepTrace.Use;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Embedding;
import org.samovar.engine.step.ReadsHopsApart;
import org.samovar.engine.step.Union;
import org.samovar.engine.step.UnitesStreams;
import org.samovar.model.Step;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Settings;

/** Links the spots within one step, by what its declaration says and by the fields that binding gave. */
final class StepLinks {
    private final StepTrace step;
    private final BoundStep bound;
    private final List<Spot> input;
    /** What may come out as it went in. */
    private final List<Spot> passable = new ArrayList<>();
    /** The items of lists that can make a field of their own. */
    private final Set<EObject> makers = new HashSet<>();
    /** Made by one list of the step, and taken up by a later one. */
    private final Set<Spot> superseded = new HashSet<>();

    StepLinks(StepTrace step) {
        this.step = step;
        bound = step.bound;
        List<String> info = infoSteps();
        boolean unites = bound.logic() instanceof UnitesStreams;
        boolean joins = !unites && bound.logic() instanceof ReadsHopsApart;
        input = joins
                ? sideBySide(info)
                : unites ? united(info, bound.info()) : united(bound.main().keySet(), bound.main());
        passable.addAll(input);
        if (!unites && !joins && !(bound.logic() instanceof DatabaseStep)) {
            info.forEach(source -> passable.addAll(step.arrivalsFrom(source)));
        }
    }

    /** First those that the settings name, in that order. */
    private List<String> infoSteps() {
        List<String> named = bound.info().isEmpty()
                ? List.of()
                : Settings.references(bound.step().getSettings(), Refers.To.INFO_STEP);
        Set<String> all = bound.info().keySet();
        return Stream.concat(named.stream().flatMap(name -> all.stream().filter(name::equalsIgnoreCase)), all.stream())
                .distinct()
                .toList();
    }

    private List<Spot> united(Collection<String> sources, Map<String, Schema> layouts) {
        List<Spot> row =
                step.row("in", new Union(sources.stream().map(layouts::get).toList()).schema());
        for (String source : sources) {
            List<Spot> arriving = step.arrivalsFrom(source);
            for (int i = 0; i < Math.min(row.size(), arriving.size()); i++) {
                row.get(i).take(arriving.get(i));
            }
        }
        return row;
    }

    private List<Spot> sideBySide(List<String> sources) {
        List<Spot> arriving = sources.stream()
                .flatMap(source -> step.arrivalsFrom(source).stream())
                .toList();
        List<Spot> row = step.row(
                "in",
                sources.stream()
                        .map(bound.info()::get)
                        .reduce((a, b) -> a.plus(b.fields()))
                        .orElse(Schema.EMPTY));
        for (int i = 0; i < row.size(); i++) {
            row.get(i).pass(arriving.get(i));
        }
        return row;
    }

    void link() {
        readSettings();
        step.made.forEach(this::feed);
        List<Spot> made = new ArrayList<>(bound.state() == BoundStep.State.FAILED ? List.of() : step.made);
        made.removeAll(superseded);
        match(step.output, made, passable);
        step.uses.stream().filter(StepLinks::overwrites).forEach(this::overwrite);
        bound.sent().forEach((target, fields) -> {
            boolean errors = bound.errors() != null
                    && bound.errors().getTarget().getName().equals(target);
            List<Spot> row =
                    fields == bound.output() && !errors ? step.output : step.row("to" + step.sent.size(), fields);
            step.sent.put(target, row);
            if (errors) {
                match(
                        row,
                        Mentions.of(bound.errors(), bound.variables()::expand).stream()
                                .map(step::make)
                                .toList(),
                        Stream.concat(passable.stream(), made.stream()).toList());
            } else if (row != step.output) {
                match(
                        row,
                        made.stream().filter(spot -> isFor(spot.naming, target)).toList(),
                        passable);
            }
        });
    }

    /** Of a step whose hops carry different fields, a new field is for the step that the nearest record names. */
    private static boolean isFor(Mention naming, String target) {
        List<String> targets = List.of();
        for (EObject scope = naming.owner();
                targets.isEmpty() && !(scope instanceof Step);
                scope = scope.eContainer()) {
            targets = Settings.references(scope, Refers.To.TARGET_STEP);
        }
        return targets.stream().anyMatch(target::equalsIgnoreCase);
    }

    private void readSettings() {
        Set<EObject> withStandIn = step.mentions(Role.NEW)
                .filter(Mention::hasStandIn)
                .map(Mention::owner)
                .collect(Collectors.toSet());
        for (Mention mention : step.mentions) {
            switch (mention.role()) {
                case INPUT ->
                    step.uses.add(new Use(mention, read(mention).stream().toList()));
                case INFO ->
                    step.uses.add(new Use(
                            mention,
                            mention.infoSteps().stream()
                                    .flatMap(source -> Spot.find(step.arrivalsFrom(source), mention.name()).stream())
                                    .toList()));
                case NEW -> addNew(mention, mention.hasStandIn() || !withStandIn.contains(mention.owner()));
                case CODE, SQL, INNER -> {}
            }
        }
        step.mentions(Role.CODE)
                .forEach(code -> step.uses.add(new Use(
                        code,
                        Stream.concat(
                                        passable.stream(),
                                        step.made.stream()
                                                .filter(spot -> spot.naming.owner() != code.owner()
                                                        && !spot.naming.hasStandIn()))
                                .filter(spot -> code.hasWord(spot.name))
                                .toList())));
    }

    private void addNew(Mention mention, boolean givesName) {
        for (EObject item = mention.owner(); !(item instanceof Step); item = item.eContainer()) {
            if (item.eContainingFeature().isMany()) {
                makers.add(item);
            }
        }
        Optional<Spot> replaced = Spot.find(input, mention.name())
                .filter(_ -> mention.mayReplace() || bound.logic() instanceof Embedding.Entrance);
        if (replaced.isPresent()) {
            step.uses.add(new Use(mention, List.of(replaced.get())));
        } else if (givesName && mention.active() && !mention.name().isEmpty()) {
            step.made.add(step.make(mention));
        }
    }

    private Optional<Spot> read(Mention mention) {
        boolean afterRenames = mention.refers().filter(Refers::afterRenames).isPresent();
        Optional<Spot> made = step.made.stream()
                .filter(spot -> spot.isCalled(mention.name()) && spot.naming.owner() != mention.owner())
                .filter(spot -> afterRenames
                        != (spot.naming.owner().eClass() == mention.owner().eClass()))
                .findFirst();
        if (afterRenames && made.isPresent()) {
            superseded.add(made.get());
            return made;
        }
        return Spot.find(input, mention.name()).or(() -> made);
    }

    private void feed(Spot made) {
        EObject owner = made.naming.owner();
        if (made.naming.renamed().isEmpty()) {
            operands(owner)
                    .filter(operand -> operand != made && !isMadeAfter(operand, made))
                    .forEach(made::computeFrom);
            return;
        }
        Place original = Place.of(owner, made.naming.renamed());
        step.uses.stream()
                .filter(use -> use.mention().place().equals(original))
                .flatMap(use -> use.spots().stream())
                .forEach(made::take);
    }

    /** Code that makes several fields names them all, which does not make each depend on the others. */
    private boolean isMadeAfter(Spot operand, Spot made) {
        return operand.naming != null && step.made.indexOf(operand) > step.made.indexOf(made);
    }

    /** What the nearest record around the owner names, apart from what other items of its lists name for themselves. */
    private Stream<Spot> operands(EObject owner) {
        for (EObject scope = owner; scope != null && !(scope instanceof Step); scope = scope.eContainer()) {
            EObject around = scope;
            List<Use> uses = step.uses.stream()
                    .filter(use ->
                            use.mention().active() && belongs(use.mention().owner(), around))
                    .toList();
            if (!uses.isEmpty()) {
                return uses.stream().flatMap(use -> use.spots().stream()).distinct();
            }
        }
        return Stream.empty();
    }

    private boolean belongs(EObject owner, EObject scope) {
        return owner == scope || owner != null && !makers.contains(owner) && belongs(owner.eContainer(), scope);
    }

    private static boolean overwrites(Use use) {
        return use.mention().role() == Role.NEW
                || use.mention().refers().filter(Refers::overwritten).isPresent();
    }

    private void overwrite(Use use) {
        EObject owner = use.mention().owner();
        // A record that names only the field itself leaves the operands to the one around it.
        boolean alone =
                operands(owner).allMatch(use.spots()::contains) && use.mention().role() == Role.NEW;
        Spot.find(step.output, use.mention().name())
                .ifPresent(spot -> operands(alone ? bound.step().getSettings() : owner)
                        .filter(operand -> !use.spots().contains(operand))
                        .forEach(spot::computeFrom));
    }

    /** A step adds its fields last, and a name that is taken gets a suffix. */
    private void match(List<Spot> row, List<Spot> made, List<Spot> passing) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        input.forEach(spot -> taken.add(spot.name));
        for (Spot maker : made.reversed()) {
            row.reversed().stream()
                    .filter(spot -> spot.copied.isEmpty())
                    .filter(spot ->
                            spot.isCalled(maker.name) || spot.isNumbered(maker.name) && !taken.contains(spot.name))
                    .findFirst()
                    // Several settings may fill one new field.
                    .or(() -> row.stream()
                            .filter(spot -> spot.copied.stream().anyMatch(other -> other.name.equals(maker.name)))
                            .findFirst())
                    .ifPresent(spot -> spot.pass(maker));
        }
        List<Spot> left = new ArrayList<>(passing);
        for (int i = 0; i < row.size(); i++) {
            Spot spot = row.get(i);
            List<Spot> before = row.subList(0, i);
            if (spot.copied.isEmpty()) {
                left.stream()
                        .filter(each -> spot.isCalled(each.name)
                                || spot.isNumbered(each.name)
                                        && Spot.find(before, each.name).isPresent())
                        .findFirst()
                        .ifPresentOrElse(
                                each -> {
                                    spot.pass(each);
                                    left.remove(each);
                                },
                                () -> feedUndeclared(spot));
            }
        }
    }

    /** No setting gives its name: that is fixed, comes from a query, or is built on the name of its operand. */
    private void feedUndeclared(Spot spot) {
        List<Spot> operands =
                step.uses.isEmpty() && step.mentions(Role.SQL).findAny().isPresent()
                        ? step.arriving()
                        : operands(bound.step().getSettings()).toList();
        List<Spot> named = operands.stream()
                .filter(operand -> spot.name.startsWith(operand.name + "("))
                .toList();
        (named.isEmpty() ? operands : named).forEach(spot::computeFrom);
    }
}
