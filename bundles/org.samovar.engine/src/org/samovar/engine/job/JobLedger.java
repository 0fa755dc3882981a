package org.samovar.engine.job;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.samovar.engine.Run;
import org.samovar.engine.StepCounters;
import org.samovar.engine.run.Assignments;

/** What a top-level job reports of all that it ran. Its size does not grow with the number of runs. */
final class JobLedger {
    private static final int ERRORS_KEPT = 100;

    private final Deque<String> errors = new ArrayDeque<>();
    private final Map<List<Object>, StepCounters> totals = new LinkedHashMap<>();
    private final Set<Run> running = new LinkedHashSet<>();
    private final Assignments assignments = new Assignments();

    Assignments assignments() {
        return assignments;
    }

    synchronized void addError(String entry, String message) {
        errors.add("Entry '" + entry + "': " + message);
        if (errors.size() > ERRORS_KEPT) {
            errors.remove();
        }
    }

    synchronized void started(Run transformation) {
        running.add(transformation);
    }

    synchronized void ended(Run transformation) {
        running.remove(transformation);
        add(transformation, totals);
    }

    synchronized List<String> errors() {
        return List.copyOf(errors);
    }

    synchronized List<StepCounters> counters() {
        Map<List<Object>, StepCounters> all = new LinkedHashMap<>(totals);
        running.forEach(transformation -> add(transformation, all));
        return List.copyOf(all.values());
    }

    private static void add(Run transformation, Map<List<Object>, StepCounters> sums) {
        for (StepCounters step : transformation.counters()) {
            sums.merge(List.of(step.transformation(), step.step(), step.copy()), step, StepCounters::plus);
        }
    }
}
