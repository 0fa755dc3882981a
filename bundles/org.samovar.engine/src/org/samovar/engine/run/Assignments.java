package org.samovar.engine.run;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.samovar.engine.RunResult;

/** The variables that a run has set for the jobs above it. Setting one again takes no more room. */
public final class Assignments {
    private final Map<List<Object>, RunResult.Assignment> latest = new LinkedHashMap<>();

    public synchronized void add(RunResult.Assignment assignment) {
        List<Object> key = List.of(assignment.name(), assignment.scope());
        latest.remove(key);
        latest.put(key, assignment);
    }

    public synchronized List<RunResult.Assignment> list() {
        return List.copyOf(latest.values());
    }
}
