package org.samovar.engine.inspect;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.samovar.engine.entry.Special;
import org.samovar.model.Job;
import org.samovar.model.JobEntry;
import org.samovar.model.JobHop;
import org.samovar.model.settings.Declaration;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Settings;

/** Inspects the entries of a job. */
final class JobCheck {
    private JobCheck() {}

    static void inspect(Job job, Inspector inspector) {
        Set<JobEntry> entered = new HashSet<>();
        for (JobHop hop : job.getHops()) {
            inspector.checkEnds(hop.getFrom(), hop.getTo());
            entered.add(hop.getTo());
        }
        List<JobEntry> starts =
                job.getEntries().stream().filter(JobCheck::isStart).toList();
        if (starts.isEmpty()) {
            inspector.note(null, true, "The job has no Start entry.");
        }
        Set<JobEntry> reached = reachedFrom(starts, job);
        for (JobEntry entry : job.getEntries()) {
            boolean runs = reached.contains(entry);
            try {
                inspector.prepare(entry, runs);
                Settings.references(entry.getSettings(), Refers.To.CONNECTION)
                        .forEach(name -> inspector.checkConnection(entry, name, runs));
                if (!starts.contains(entry) && entry.isDrawn() && !entered.contains(entry)) {
                    inspector.note(entry, false, "No hop leads to this entry, so it never runs.");
                }
            } catch (RuntimeException e) {
                inspector.noteFailure(entry, runs, e);
            }
        }
    }

    private static boolean isStart(JobEntry entry) {
        return entry.getSettings() != null
                && Declaration.of(entry.getSettings().eClass()).type() == Special.class
                && Settings.bind(entry.getSettings(), Special.class, UnaryOperator.identity())
                        .start();
    }

    private static Set<JobEntry> reachedFrom(List<JobEntry> starts, Job job) {
        Set<JobEntry> reached = new HashSet<>(starts);
        for (int before = 0; before < reached.size(); ) {
            before = reached.size();
            job.getHops().stream()
                    .filter(hop -> hop.isEnabled() && reached.contains(hop.getFrom()))
                    .forEach(hop -> reached.add(hop.getTo()));
        }
        return reached;
    }
}
