package org.samovar.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.samovar.core.value.Schema;

/**
 * The fields of steps that only a database can tell, kept between an editor's inspections. Threads may share it. An
 * inspection never connects unless it is told to.
 */
public final class QueryFields {
    private static final int MOST_KEPT = 500;

    private final Map<List<Object>, Schema> known = new ConcurrentHashMap<>();

    public Optional<Schema> get(List<Object> question) {
        return Optional.ofNullable(known.get(question));
    }

    public void put(List<Object> question, Schema answer) {
        if (known.size() >= MOST_KEPT) {
            known.clear();
        }
        known.put(question, answer);
    }
}
