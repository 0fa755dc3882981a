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
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Inspection;
import org.samovar.engine.Invocation;
import org.samovar.engine.QueryFields;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.run.Calls;
import org.samovar.engine.run.ErrorFields;
import org.samovar.engine.run.Libraries;
import org.samovar.engine.run.Ports;
import org.samovar.engine.schedule.Partitioning;
import org.samovar.engine.sql.Connections;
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
    private final Map<Step, List<Step>> sources = new HashMap<>();
    private final Map<Step, Visit> visits = new HashMap<>();
    private final Set<Step> switchedOff = new HashSet<>();
    private final Map<Step, Stream> fromCaller = new HashMap<>();

    /** What a hop carries. */
    private record Stream(Schema schema, boolean certain, List<String> sortedBy) {}

    FieldFlow(Transformation model, Inspector inspector, QueryFields answers, Set<String> asking) {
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
    private final class Visit implements StepContext {
        private final Step step;
        private final Map<String, Stream> info = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        private final boolean readsApart;
        private final Map<String, Stream> main = new LinkedHashMap<>();
        private final Union union;
        private final Map<String, Stream> sentApart = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        private boolean certain = true;
        private Stream output;
        private Schema rejected;

        Visit(Step step) {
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

        private void follow(StepLogic logic) {
            Plan plan = logic.bind(this);

            Optional<Schema> fields = plan.output().or(() -> described(logic, plan));
            boolean keepsOrder = main.size() == 1 && plan.keepsOrder();
            List<String> order = plan.sortedBy()
                    .orElse(keepsOrder ? main.values().iterator().next().sortedBy() : List.of());
            output = new Stream(
                    fields.orElse(plan.guess()), certain && fields.isPresent() && !plan.isTentative(), order);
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
                FieldFlow flow = new FieldFlow(inner, child, answers, Set.of());
                List<Step> running =
                        inner.getSteps().stream().filter(flow::runs).toList();
                for (Ports.Way way : Ports.in(logic, running, sources())) {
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
                for (Ports.Way way : Ports.out(logic, running, targets(step)).stream()
                        .filter(way -> flow.visits.containsKey(way.inner()))
                        .toList()) {
                    Stream left = flow.visits.get(way.inner()).output;
                    Stream renamed = new Stream(way.renaming().apply(left.schema()), left.certain(), left.sortedBy());
                    output = sentApart.isEmpty() ? renamed : output;
                    way.outer().forEach(target -> sentApart.put(target, renamed));
                }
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
            return answers.get(question);
        }

        @Override
        public ClassLoader libraries() {
            return new Libraries(inspector.top().registry());
        }

        @Override
        public FlowFile find(ChildReference reference, FlowKind kind) {
            return Calls.find(inspector.top(), invocation(), reference, kind);
        }

        @Override
        public Invocation invocationOf(FlowFile child, Map<String, String> values, boolean inheritsAll) {
            return Calls.invocation(inspector.top(), this, child, values, inheritsAll);
        }

        @Override
        public Connections connections() {
            return inspector.connections();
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
                if (!leading.containsAll(keys)) {
                    inspector.note(
                            step,
                            false,
                            "The rows" + (source.isEmpty() ? "" : " of '" + source + "'") + " must be sorted by "
                                    + String.join(", ", keys) + ", but no step before sorts them so.");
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
        public String name() {
            return step.getName();
        }

        @Override
        public int copy() {
            return 0;
        }

        @Override
        public int copies() {
            return 1;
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

        @Override
        public Invocation invocation() {
            return inspector.invocation();
        }

        @Override
        public Variables variables() {
            return inspector.variablesOf(step);
        }

        @Override
        public Conversions conversions() {
            return inspector.conversions();
        }
    }
}
