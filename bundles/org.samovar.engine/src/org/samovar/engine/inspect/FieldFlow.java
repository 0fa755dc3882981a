package org.samovar.engine.inspect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.value.MissingFieldException;
import org.samovar.core.value.Schema;
import org.samovar.engine.Inspection;
import org.samovar.engine.QueryFields;
import org.samovar.engine.Remedy;
import org.samovar.engine.run.ErrorFields;
import org.samovar.engine.run.Ports;
import org.samovar.engine.schedule.Partitioning;
import org.samovar.engine.sql.Database;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Embedding;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.ReadsHopsApart;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.Union;
import org.samovar.model.ErrorHandling;
import org.samovar.model.Hop;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Settings;

/** Follows fields, and the order of rows, from step to step. */
final class FieldFlow {
    private final Transformation model;
    private final Inspector inspector;
    private final QueryFields answers;
    private final Set<String> asking;
    private final Map<String, Schema> earlier;
    private final Map<Step, List<Step>> sources = new HashMap<>();
    private final Map<Step, Visit> visits = new LinkedHashMap<>();
    private final Set<Step> switchedOff = new HashSet<>();
    private final Map<Step, Stream> fromCaller = new HashMap<>();

    /** What a hop carries. */
    private record Stream(Schema schema, boolean certain, List<String> sortedBy) {}

    FieldFlow(
            Transformation model,
            Inspector inspector,
            QueryFields answers,
            Set<String> asking,
            Map<String, Schema> earlier) {
        this.earlier = earlier;
        this.answers = answers;
        this.asking = asking;
        this.model = model;
        this.inspector = inspector;
        model.getSteps().forEach(step -> sources.put(step, new ArrayList<>()));
        Set<Step> running = new HashSet<>();
        for (Hop hop : model.getHops()) {
            inspector.checkEnds(hop.getFrom(), hop.getTo());
            if (hop.getFrom() != null && hop.getTo() != null) {
                (hop.isEnabled() ? running : switchedOff).addAll(List.of(hop.getFrom(), hop.getTo()));
                sources.get(hop.getTo()).addAll(hop.isEnabled() ? List.of(hop.getFrom()) : List.of());
            }
        }
        switchedOff.removeAll(running);
    }

    Map<String, Inspection.Fields> trace() {
        Map<String, Inspection.Fields> fields = new HashMap<>();
        List<Step> waiting = new ArrayList<>(model.getSteps());
        for (int before = -1; before != waiting.size(); ) {
            before = waiting.size();
            for (Iterator<Step> steps = waiting.iterator(); steps.hasNext(); ) {
                Step step = steps.next();
                if (visits.keySet().containsAll(sources.get(step))) {
                    Visit visit = new Visit(step);
                    fields.put(step.getName(), visit.bind());
                    visits.put(step, visit);
                    steps.remove();
                }
            }
        }
        waiting.forEach(step -> inspector.note(step, true, "It is part of a loop of hops, or follows one."));
        return fields;
    }

    List<BoundStep> boundSteps() {
        return visits.values().stream().map(Visit::bound).toList();
    }

    private boolean runs(Step step) {
        return step.isDrawn() && !switchedOff.contains(step);
    }

    private List<String> targets(Step step) {
        return model.getSteps().stream()
                .filter(other -> sources.get(other).contains(step))
                .map(Step::getName)
                .toList();
    }

    private ErrorHandling errorHandling(Step from, Step to) {
        for (ErrorHandling handling : model.getErrorHandlings()) {
            if (handling.getSource() == from
                    && handling.isEnabled()
                    && handling.getTarget() != null
                    && (to == null || handling.getTarget() == to)) {
                return handling;
            }
        }
        return null;
    }

    /** One step, as its logic sees it while it is bound. */
    private final class Visit extends InspectedContext {
        private final Step step;
        private final Map<String, Stream> info = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        private final boolean readsApart;
        private final Map<String, Stream> main = new LinkedHashMap<>();
        private final Union union;
        private final Map<String, Stream> sentApart = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        private boolean certain = true;
        private Stream output;
        private Schema rejected;
        private StepLogic chosen;
        private BoundStep.State state = BoundStep.State.FAILED;
        private Supplier<BoundStep.Child> embedded = () -> null;

        Visit(Step step) {
            super(step, inspector);
            this.step = step;
            List<String> infoSteps = step.getSettings() == null
                    ? List.of()
                    : Settings.references(step.getSettings(), Refers.To.INFO_STEP);
            readsApart = step.getSettings() != null
                    && ReadsHopsApart.class.isAssignableFrom(
                            Declaration.of(step.getSettings().eClass()).type());
            for (Step source : sources.get(step)) {
                Stream stream = visits.get(source).towards(step);
                (readsApart || infoSteps.stream().anyMatch(source.getName()::equalsIgnoreCase) ? info : main)
                        .put(source.getName(), stream);
                certain &= stream.certain();
            }
            if (fromCaller.containsKey(step)) {
                main.put("", fromCaller.get(step));
                certain &= fromCaller.get(step).certain();
            }
            union = new Union(main.values().stream().map(Stream::schema).toList());
            output = new Stream(union.schema(), false, List.of());
            rejected = union.schema();
        }

        Inspection.Fields bind() {
            boolean runs = runs(step);
            try {
                StepLogic logic = ((StepLogic) inspector.prepare(step, runs)).chosen();
                chosen = logic;
                Partitioning.of(step, model);
                if (logic instanceof DatabaseStep user) {
                    user.connections().forEach(name -> inspector.checkConnection(step, name, runs));
                }
                if (logic instanceof Embedding embedding) {
                    followInto(embedding);
                } else {
                    follow(logic);
                }
            } catch (IOException | RuntimeException e) {
                // Where the fields are a guess, only what keeps a step from starting is sure.
                if (runs && (certain || e instanceof SetupException) || step.getSettings() == null) {
                    inspector.noteFailure(step, runs, e);
                }
            }
            Map<String, Schema> infoFields = new LinkedHashMap<>();
            info.forEach((name, stream) -> infoFields.put(name, stream.schema()));
            return new Inspection.Fields(
                    readsApart ? output.schema() : union.schema(), infoFields, output.schema(), output.certain());
        }

        BoundStep bound() {
            Map<String, Schema> mainFields = new LinkedHashMap<>();
            main.forEach((name, stream) -> mainFields.put(name, stream.schema()));
            Map<String, Schema> infoFields = new LinkedHashMap<>();
            sources().stream().filter(info::containsKey).forEach(name -> infoFields.put(name, input(name)));
            Map<String, Schema> sent = new LinkedHashMap<>();
            model.getHops().stream()
                    .filter(hop -> hop.isEnabled() && hop.getFrom() == step && hop.getTo() != null)
                    .forEach(hop ->
                            sent.put(hop.getTo().getName(), towards(hop.getTo()).schema()));
            return new BoundStep(
                    step,
                    chosen,
                    state,
                    mainFields,
                    infoFields,
                    output.schema(),
                    sent,
                    errorHandling(step, null),
                    variables(),
                    embedded.get());
        }

        private void follow(StepLogic logic) {
            Plan plan = logic.bind(this);

            Optional<Schema> fields = plan.output().or(() -> described(logic, plan));
            boolean keepsOrder = main.size() == 1 && plan.keepsOrder();
            List<String> order = plan.sortedBy()
                    .orElse(keepsOrder ? main.values().iterator().next().sortedBy() : List.of());
            output = new Stream(
                    fields.orElse(plan.guess()), certain && fields.isPresent() && !plan.isTentative(), order);
            state = fields.isPresent() ? BoundStep.State.KNOWN : BoundStep.State.GUESSED;
            rejected = plan.rejected().orElse(rejected);
            if (certain && runs(step)) {
                checkInputs(plan);
            }
            plan.sent()
                    .forEach((target, schema) -> sentApart.put(
                            target,
                            new Stream(schema, certain && !plan.awaitedTargets().contains(target), List.of())));
        }

        private void followInto(Embedding logic) throws IOException {
            Inspector child = new Inspector(logic.invocation(this), inspector.top());
            Transformation inner = (Transformation) child.invocation().file().model();
            synchronized (inner) {
                FieldFlow flow = new FieldFlow(inner, child, answers, Set.of(), Map.of());
                List<Step> running =
                        inner.getSteps().stream().filter(flow::runs).toList();
                List<Ports.Way> ins = Ports.in(logic, running, sources());
                for (Ports.Way way : ins) {
                    List<Schema> layouts = way.outer().stream()
                            .map(source -> (main.containsKey(source) ? main : info)
                                    .get(source)
                                    .schema())
                            .toList();
                    Schema fields =
                            layouts.isEmpty() ? Schema.EMPTY : way.renaming().apply(new Union(layouts).schema());
                    flow.fromCaller.put(way.inner(), new Stream(fields, certain, List.of()));
                }
                flow.trace();
                inspector.adopt(step, child);
                List<Ports.Way> outs = Ports.out(logic, running, targets(step)).stream()
                        .filter(way -> flow.visits.containsKey(way.inner()))
                        .toList();
                for (Ports.Way way : outs) {
                    Stream left = flow.visits.get(way.inner()).output;
                    Stream renamed = new Stream(way.renaming().apply(left.schema()), left.certain(), left.sortedBy());
                    output = sentApart.isEmpty() ? renamed : output;
                    way.outer().forEach(target -> sentApart.put(target, renamed));
                }
                state = BoundStep.State.KNOWN;
                embedded =
                        () -> new BoundStep.Child(child.invocation().file().location(), flow.boundSteps(), ins, outs);
            }
        }

        /** A database is asked only on the user's wish, since connecting can wait, and runs SQL from the file. */
        private Optional<Schema> described(StepLogic logic, Plan plan) {
            if (!(logic instanceof DatabaseStep user) || plan.description().isEmpty()) {
                return Optional.empty();
            }
            List<Object> question = List.of(connections().spec(user.connection()), logic, union.schema());
            if (asking.contains(name())) {
                try (Database database = connections().open(user.connection(), conversions())) {
                    answers.put(question, plan.description().get().apply(database));
                } catch (SamovarException e) {
                    inspector.note(step, true, e.getMessage());
                }
            }
            return answers.get(question)
                    .or(() -> Optional.ofNullable(earlier.get(name())).map(known -> named(known, plan.guess())));
        }

        private static Schema named(Schema known, Schema names) {
            Schema fields = known;
            for (int i = 0; i < Math.min(known.size(), names.size()); i++) {
                fields = fields.with(i, known.field(i).withName(names.field(i).name()));
            }
            return fields;
        }

        private void checkInputs(Plan plan) {
            main.forEach((name, stream) -> {
                if (!union.accepts(stream.schema())) {
                    inspector.note(
                            step,
                            true,
                            Union.mismatch(
                                    name,
                                    stream.schema(),
                                    main.keySet().iterator().next(),
                                    union.schema()));
                }
            });
            plan.neededOrders().forEach((source, keys) -> {
                List<String> order = source.isEmpty()
                        ? main.size() == 1 ? main.values().iterator().next().sortedBy() : List.of()
                        : info.get(source).sortedBy();
                Set<String> leading = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
                leading.addAll(order.subList(0, Math.min(order.size(), keys.size())));
                Schema fields = source.isEmpty() ? input() : input(source);
                Optional<String> missing =
                        keys.stream().filter(key -> fields.find(key) < 0).findFirst();
                if (missing.isPresent()) {
                    inspector.noteFailure(step, false, new MissingFieldException(missing.get(), fields));
                } else if (!leading.containsAll(keys)) {
                    inspector.note(
                            step,
                            false,
                            "The rows" + (source.isEmpty() ? "" : " of '" + source + "'") + " must be sorted by "
                                    + String.join(", ", keys) + ", but no step before sorts them so.",
                            Optional.of(new Remedy(Remedy.Kind.SORT, source, keys)));
                }
            });
            for (String target : Settings.references(step.getSettings(), Refers.To.TARGET_STEP)) {
                if (hasStep(target) && !hasHopTo(target)) {
                    inspector.note(step, true, "Rows are to go to '" + target + "', but no enabled hop leads there.");
                }
            }
        }

        private Stream towards(Step target) {
            ErrorHandling handling = errorHandling(step, target);
            return handling == null
                    ? sentApart.getOrDefault(target.getName(), output)
                    : new Stream(rejected.plus(ErrorFields.of(handling, this).fields()), output.certain(), List.of());
        }

        @Override
        public boolean hasInput() {
            return !main.isEmpty();
        }

        @Override
        public Schema input() {
            return union.schema();
        }

        @Override
        public Schema input(String infoStep) {
            if (!info.containsKey(infoStep)) {
                throw StepContext.noHopFrom(infoStep);
            }
            return info.get(infoStep).schema();
        }

        @Override
        public List<String> sources() {
            return sources.get(step).stream().map(Step::getName).distinct().toList();
        }

        @Override
        public boolean hasStep(String name) {
            return model.getSteps().stream().anyMatch(other -> other.getName().equalsIgnoreCase(name));
        }

        @Override
        public boolean hasHopTo(String name) {
            return targets(step).stream().anyMatch(name::equalsIgnoreCase);
        }

        @Override
        public boolean hasErrorHop() {
            return errorHandling(step, null) != null;
        }
    }
}
