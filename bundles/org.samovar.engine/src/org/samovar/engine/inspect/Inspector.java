package org.samovar.engine.inspect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.Location;
import org.samovar.core.text.Nearest;
import org.samovar.core.value.Field;
import org.samovar.core.value.MissingFieldException;
import org.samovar.core.value.Schema;
import org.samovar.core.variable.Variables;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Inspection;
import org.samovar.engine.Invocation;
import org.samovar.engine.QueryFields;
import org.samovar.engine.Remedy;
import org.samovar.engine.entry.ChildCaller;
import org.samovar.engine.entry.ReadsVariables;
import org.samovar.engine.run.Calls;
import org.samovar.engine.run.MissingTypes;
import org.samovar.engine.run.StartVariables;
import org.samovar.engine.run.TopRun;
import org.samovar.engine.sql.Connections;
import org.samovar.engine.step.FieldFinder;
import org.samovar.engine.step.PartFinder;
import org.samovar.model.Job;
import org.samovar.model.Node;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Settings;

/** Binds a file's steps or entries as a run would, with no effects, and notes what it finds. */
public final class Inspector {
    private final Invocation invocation;
    private final TopRun top;
    private final Variables variables;
    private final Conversions conversions;
    private final Connections connections;
    private final List<Call> calls = new ArrayList<>();
    private final VariableUses uses = new VariableUses();
    private final List<Inspection.Finding> unknownTypes = new ArrayList<>();
    private final List<Inspection.Finding> findings = new ArrayList<>();

    /** A step or entry that runs another file. */
    record Call(String node, FlowFile child, boolean runs, boolean fillsIn) {}

    public Inspector(Invocation invocation, TopRun top) throws IOException {
        this.invocation = invocation;
        this.top = top;
        variables = StartVariables.of(invocation);
        conversions = Conversions.of(variables, Locale.getDefault(), TimeZone.getDefault());
        connections = top.connections(invocation.file(), variables);
    }

    public Connections connections() {
        return connections;
    }

    public Inspection inspect(QueryFields answers, Set<String> asking) {
        Map<String, Inspection.Fields> fields = follow(answers, asking);
        uses.unsetApartFrom(Set.of())
                .forEach(use -> findings.add(new Inspection.Finding(
                        use.node(),
                        false,
                        "The variable " + use.name()
                                + " is not set. A run needs it from kettle.properties or from a caller.",
                        Optional.of(new Remedy(Remedy.Kind.PARAMETER, use.name(), List.of())))));
        Map<String, Location> children = new HashMap<>();
        calls.forEach(call -> children.put(call.node, call.child.location()));
        return new Inspection(fields, children, variables.all(), sharedConnections(), findings);
    }

    /** Visits all steps or entries, and gives the fields of the steps. */
    Map<String, Inspection.Fields> follow(QueryFields answers, Set<String> asking) {
        if (invocation.file().model() instanceof Job job) {
            JobCheck.inspect(job, this);
            return Map.of();
        }
        return new FieldFlow((Transformation) invocation.file().model(), this, answers, asking, Map.of()).trace();
    }

    /**
     * The steps of a transformation, each after those that feed it.
     *
     * @param earlier by step, its fields before an edit that has only renamed some, which spares asking its database again
     */
    public List<BoundStep> bindSteps(QueryFields answers, Map<String, Schema> earlier) {
        FieldFlow flow = new FieldFlow((Transformation) invocation.file().model(), this, answers, Set.of(), earlier);
        flow.trace();
        return flow.boundSteps();
    }

    public List<Field> findFields(Step step) throws IOException {
        return ((FieldFinder) bind(step)).findFields(top.files(), conversions);
    }

    public List<String> findParts(Step step) throws IOException {
        return ((PartFinder) bind(step)).findParts(top.files());
    }

    /** Binds the settings, finds the child and notes the variables. */
    Record prepare(Node node, boolean runs) {
        if (node.getSettings() == null) {
            unknownTypes.add(new Inspection.Finding(node.getName(), runs, unknown(node)));
        } else {
            uses.scan(node, variablesOf(node), runs);
        }
        Record logic = bind(node);
        if (logic instanceof ChildCaller caller) {
            calls.add(new Call(
                    node.getName(),
                    Calls.find(top, invocation, caller.child(), caller.childKind()),
                    runs,
                    caller.fillsInChild()));
        }
        if (logic instanceof ReadsVariables reader) {
            try {
                uses.addSet(reader.variableNames(top.files()));
            } catch (IOException e) {
                noteFailure(node, false, e);
            }
        }
        return logic;
    }

    void checkConnection(Node node, String name, boolean runs) {
        if (runs) {
            uses.scan(node, connections.spec(name));
            connections.requireDriver(name);
        }
    }

    private static String unknown(Node node) {
        return "Its " + MissingTypes.explain(node);
    }

    /** The errors of an embedded transformation are those of the step that embeds it. */
    void adopt(Node node, Inspector child) {
        child.findings.stream()
                .filter(Inspection.Finding::isError)
                .forEach(finding -> note(
                        node,
                        true,
                        "In " + child.invocation.file().location().name()
                                + (finding.node().isEmpty() ? "" : ", step '" + finding.node() + "'") + ": "
                                + finding.message()));
    }

    private Record bind(Node node) {
        if (node.getSettings() == null) {
            throw new SetupException(unknown(node));
        }
        return Settings.bind(
                node.getSettings(),
                Declaration.of(node.getSettings().eClass()).type(),
                variablesOf(node)::expand,
                invocation.log().secrets()::add);
    }

    void checkEnds(Node from, Node to) {
        if (from == null || to == null) {
            note(
                    from == null ? to : from,
                    false,
                    "A hop " + (from == null ? "comes from" : "leads to") + " something that does not exist.");
        }
    }

    /** What rests on a variable that only a run will set is no mistake. */
    void noteFailure(Node node, boolean isError, Exception failure) {
        String message = SamovarException.describe(failure);
        if (!message.contains("${") && !message.contains("%%")) {
            boolean unsure =
                    VariableUses.needsEmptyParameter(node, variables) || failure.getCause() instanceof Offline.Skipped;
            note(node, isError && !unsure, message, remedyFor(failure));
        }
    }

    private static Optional<Remedy> remedyFor(Exception failure) {
        return failure instanceof MissingFieldException missing
                        && !missing.name().isEmpty()
                ? Nearest.among(missing.name(), missing.present())
                        .map(nearest -> new Remedy(Remedy.Kind.OTHER_FIELD, missing.name(), List.of(nearest)))
                : Optional.empty();
    }

    /** The node may be null. */
    void note(Node node, boolean isError, String message) {
        note(node, isError, message, Optional.empty());
    }

    void note(Node node, boolean isError, String message, Optional<Remedy> remedy) {
        findings.add(new Inspection.Finding(
                node == null ? "" : node.getName(),
                isError,
                invocation.log().secrets().mask(message),
                remedy));
    }

    Variables variablesOf(Node node) {
        return StartVariables.ofStep(variables, node.getName(), 0, 1);
    }

    Invocation invocation() {
        return invocation;
    }

    Conversions conversions() {
        return conversions;
    }

    private List<String> sharedConnections() {
        try {
            return connections.sharedNames();
        } catch (SetupException e) {
            note(null, true, e.getMessage());
            return List.of();
        }
    }

    TopRun top() {
        return top;
    }

    List<Call> calls() {
        return calls;
    }

    VariableUses uses() {
        return uses;
    }

    List<Inspection.Finding> findings() {
        return findings;
    }

    List<Inspection.Finding> unknownTypes() {
        return unknownTypes;
    }
}
