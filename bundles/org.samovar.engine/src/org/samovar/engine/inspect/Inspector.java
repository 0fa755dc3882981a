package org.samovar.engine.inspect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.file.Location;
import org.samovar.core.value.Field;
import org.samovar.core.variable.Variables;
import org.samovar.engine.Inspection;
import org.samovar.engine.Invocation;
import org.samovar.engine.QueryFields;
import org.samovar.engine.entry.ChildCaller;
import org.samovar.engine.entry.Special;
import org.samovar.engine.run.Calls;
import org.samovar.engine.run.StartVariables;
import org.samovar.engine.run.TopRun;
import org.samovar.engine.sql.Connections;
import org.samovar.engine.step.FieldFinder;
import org.samovar.engine.step.PartFinder;
import org.samovar.model.Job;
import org.samovar.model.JobEntry;
import org.samovar.model.JobHop;
import org.samovar.model.Node;
import org.samovar.model.Step;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Settings;

/** Binds a file's steps or entries as a run would, with no effects, and notes what it finds. */
public final class Inspector {
    private final Invocation invocation;
    private final TopRun top;
    private final Variables variables;
    private final Conversions conversions;
    private final Connections connections;
    private final Map<String, Location> children = new HashMap<>();
    private final List<Inspection.Finding> findings = new ArrayList<>();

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
        Map<String, Inspection.Fields> fields = Map.of();
        if (invocation.file().model() instanceof Job job) {
            inspect(job);
        } else {
            fields = new FieldFlow((Transformation) invocation.file().model(), this, answers, asking).trace();
        }
        return new Inspection(fields, children, variables.all(), sharedConnections(), findings);
    }

    public List<Field> findFields(Step step) throws IOException {
        return ((FieldFinder) bind(step)).findFields(top.files(), conversions);
    }

    public List<String> findParts(Step step) throws IOException {
        return ((PartFinder) bind(step)).findParts(top.files());
    }

    private void inspect(Job job) {
        Set<JobEntry> entered = new HashSet<>();
        for (JobHop hop : job.getHops()) {
            checkEnds(hop.getFrom(), hop.getTo());
            entered.add(hop.getTo());
        }
        boolean hasStart = false;
        for (JobEntry entry : job.getEntries()) {
            try {
                Record logic = bind(entry);
                Settings.references(entry.getSettings(), Refers.To.CONNECTION).forEach(connections::spec);
                boolean isStart = logic instanceof Special special && special.start();
                hasStart |= isStart;
                if (!isStart && entry.isDrawn() && !entered.contains(entry)) {
                    note(entry, false, "No hop leads to this entry, so it never runs.");
                }
                if (logic instanceof ChildCaller caller) {
                    findChild(entry, caller);
                }
            } catch (RuntimeException e) {
                noteFailure(entry, true, e);
            }
        }
        if (!hasStart) {
            note(null, true, "The job has no Start entry.");
        }
    }

    void findChild(Node node, ChildCaller caller) {
        children.put(
                node.getName(),
                Calls.find(top, invocation, caller.child(), caller.childKind()).location());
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

    Record bind(Node node) {
        if (node.getSettings() == null) {
            throw new SetupException("Its type, " + node.getType() + ", is unknown.");
        }
        return Settings.bind(
                node.getSettings(), Declaration.of(node.getSettings().eClass()).type(), variablesOf(node)::expand);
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
            note(node, isError, message);
        }
    }

    /** The node may be null. */
    void note(Node node, boolean isError, String message) {
        findings.add(new Inspection.Finding(node == null ? "" : node.getName(), isError, message));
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
}
