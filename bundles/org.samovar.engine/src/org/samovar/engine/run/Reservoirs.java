package org.samovar.engine.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.samovar.core.file.Location;

/** The reservoirs of a run's hops, which share an amount of memory equally. */
public final class Reservoirs {

    private final int rowsPerHop;
    private final long bytes;
    private final Map<List<String>, Reservoir> byHop = new HashMap<>();

    public Reservoirs(int rowsPerHop, long bytes) {
        this.rowsPerHop = rowsPerHop;
        this.bytes = bytes;
    }

    /** A new one takes its share from the others. */
    public synchronized Reservoir of(Location file, String from, String to) {
        List<String> hop = List.of(file.uri(), from, to);
        if (!byHop.containsKey(hop)) {
            byHop.put(hop, new Reservoir(rowsPerHop));
            byHop.values().forEach(each -> each.limitTo(bytes / byHop.size()));
        }
        return byHop.get(hop);
    }

    public synchronized Optional<Reservoir> find(Location file, String from, String to) {
        return Optional.ofNullable(byHop.get(List.of(file.uri(), from, to)));
    }
}
