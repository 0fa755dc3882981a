package org.samovar.engine.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;

/** Hops that leave a step, among which its rows are dealt in turn or copied. Batches come one at a time, in order. */
final class Outlet {
    private final boolean deals;
    private final List<Link> links = new ArrayList<>();
    private final Map<String, Outlet> byTarget = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private Schema schema;
    private Partitioning partitioning;
    private int turn;

    Outlet(boolean deals) {
        this.deals = deals;
    }

    void add(Link link) {
        links.add(link);
        byTarget.putIfAbsent(link.to().name(), new Outlet(deals));
        byTarget.get(link.to().name()).links.add(link);
    }

    /** For the hops to one step. Null leaves its rows to be dealt or copied. */
    void partition(Partitioning value) {
        partitioning = value;
    }

    List<Link> links() {
        return links;
    }

    /** Null until it is declared. */
    Schema schema() {
        return schema;
    }

    void declare(Schema value) {
        schema = value;
        for (Link link : links) {
            link.declare(value);
        }
        byTarget.values().forEach(target -> target.schema = value);
    }

    /** Gives each target its own layout, apart from those that wait for their first rows. */
    void declareApart(Map<String, Schema> layouts, Set<String> awaited) {
        schema = Schema.EMPTY;
        byTarget.forEach((name, target) -> {
            if (target.schema == null && !awaited.contains(name)) {
                target.declare(layouts.getOrDefault(name, Schema.EMPTY));
            }
        });
    }

    boolean deals() {
        return deals;
    }

    boolean leadsTo(String step) {
        return byTarget.containsKey(step);
    }

    /** The hops to the copies of one step. */
    Outlet to(String step) {
        if (!leadsTo(step)) {
            throw new IllegalArgumentException("No enabled hop leads to '" + step + "'");
        }
        return byTarget.get(step);
    }

    /** Returns the rows written, counted as Kettle does: once for each copy. */
    long send(Batch batch) {
        if (partitioning != null) {
            return partitioning.send(schema, batch, links);
        }
        if (byTarget.values().stream().anyMatch(target -> target.partitioning != null)) {
            // As in Kettle, each of the steps gets all rows.
            return byTarget.values().stream()
                    .mapToLong(target -> target.send(batch))
                    .sum();
        }
        if (deals && links.size() > 1) {
            deal(batch);
            return batch.size();
        }
        for (Link link : links) {
            link.put(batch);
        }
        return (long) batch.size() * Math.max(1, links.size());
    }

    private void deal(Batch batch) {
        int hands = links.size();
        for (int first = 0; first < Math.min(hands, batch.size()); first++) {
            int[] rows = new int[(batch.size() - first + hands - 1) / hands];
            for (int i = 0; i < rows.length; i++) {
                rows[i] = first + i * hands;
            }
            links.get((turn + first) % hands).put(batch.select(rows, rows.length));
        }
        turn = (turn + batch.size()) % hands;
    }
}
