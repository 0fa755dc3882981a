package org.samovar.engine.job;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.samovar.core.SetupException;
import org.samovar.engine.Registry;
import org.samovar.engine.Result;
import org.samovar.engine.entry.Entry;
import org.samovar.engine.entry.Special;
import org.samovar.engine.run.MissingTypes;
import org.samovar.model.Job;
import org.samovar.model.JobEntry;
import org.samovar.model.JobHop;
import org.samovar.model.settings.Settings;

/** A job's entries and enabled hops, as far as they can be reached from its start. */
final class JobGraph {
    private final Vertex start;
    private final boolean repeats;

    /** An entry as it is drawn. The settings are still unbound. */
    record Vertex(
            String name,
            int copy,
            boolean parallel,
            EObject settings,
            Class<? extends Record> type,
            boolean keepsErrors,
            List<Edge> edges) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** A hop. */
    record Edge(Vertex to, boolean unconditional, boolean onSuccess) {
        boolean isFollowedAfter(Result result) {
            return unconditional || onSuccess == result.success();
        }
    }

    /** @throws SetupException if the job has no start, or would reach an entry of an unknown type */
    JobGraph(Job model, Registry registry) {
        JobEntry first = findStart(model, registry);
        repeats = special(first).repeat();
        Map<JobEntry, Vertex> vertices = new HashMap<>();
        Deque<JobEntry> open = new ArrayDeque<>();
        Function<JobEntry, Vertex> visit = entry -> {
            open.add(entry);
            return vertex(entry, registry);
        };
        start = vertices.computeIfAbsent(first, visit);
        while (!open.isEmpty()) {
            JobEntry from = open.remove();
            for (JobHop hop : model.getHops()) {
                if (hop.getFrom() == from && hop.isEnabled() && hop.getTo() != null) {
                    Vertex to = vertices.computeIfAbsent(hop.getTo(), visit);
                    vertices.get(from).edges().add(new Edge(to, hop.isUnconditional(), hop.isEvaluation()));
                }
            }
        }
    }

    Vertex start() {
        return start;
    }

    boolean repeats() {
        return repeats;
    }

    private static JobEntry findStart(Job model, Registry registry) {
        for (JobEntry entry : model.getEntries()) {
            if (registry.jobEntry(entry.getType()).orElse(null) == Special.class
                    && special(entry).start()) {
                return entry;
            }
        }
        throw new SetupException("The job has no Start entry.");
    }

    private static Special special(JobEntry entry) {
        return Settings.bind(entry.getSettings(), Special.class, UnaryOperator.identity());
    }

    private static Vertex vertex(JobEntry entry, Registry registry) {
        Class<? extends Record> type = registry.jobEntry(entry.getType())
                .orElseThrow(() -> new SetupException(
                        "The entry '" + entry.getName() + "' cannot run: its " + MissingTypes.explain(entry)));
        boolean keepsErrors = type.getAnnotation(Entry.class).keepsErrors();
        return new Vertex(
                entry.getName(),
                entry.getCopyNumber(),
                entry.isParallel(),
                entry.getSettings(),
                type,
                keepsErrors,
                new ArrayList<>());
    }
}
