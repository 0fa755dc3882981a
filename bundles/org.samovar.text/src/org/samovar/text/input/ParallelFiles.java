package org.samovar.text.input;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.samovar.engine.step.StepRun;

/** Lets the copies of a step that runs in parallel read each file once. One copy does, since it uses all cores. */
final class ParallelFiles {
    private final Map<String, Integer> timesRead = new HashMap<>();

    /** Tells one copy of the step whether it is the one to read a file. */
    static Predicate<String> claims(StepRun run, boolean parallel) {
        if (!parallel || run.copies() == 1) {
            return _ -> true;
        }
        ParallelFiles shared = run.shared("parallel files of " + run.name(), ParallelFiles.class, ParallelFiles::new);
        Map<String, Integer> timesNamed = new HashMap<>();
        return name -> shared.claim(name, timesNamed.merge(name, 1, Integer::sum));
    }

    private synchronized boolean claim(String name, int time) {
        boolean first = timesRead.getOrDefault(name, 0) < time;
        if (first) {
            timesRead.put(name, time);
        }
        return first;
    }
}
