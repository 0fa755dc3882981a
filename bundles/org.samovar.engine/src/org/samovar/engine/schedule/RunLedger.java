package org.samovar.engine.schedule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.samovar.engine.RunResult;

/** What a run's steps leave for each other and for its result. */
final class RunLedger {
    private final Map<String, Object> shared = new HashMap<>();
    private final Set<String> files = new LinkedHashSet<>();
    private final List<RunResult.Assignment> assignments = new ArrayList<>();

    synchronized <T> T shared(String key, Class<T> type, Supplier<T> create) {
        return type.cast(shared.computeIfAbsent(key, absent -> create.get()));
    }

    synchronized void addFile(String uri) {
        files.add(uri);
    }

    synchronized void add(RunResult.Assignment assignment) {
        assignments.add(assignment);
    }

    synchronized List<String> files() {
        return List.copyOf(files);
    }

    synchronized List<RunResult.Assignment> assignments() {
        return List.copyOf(assignments);
    }
}
