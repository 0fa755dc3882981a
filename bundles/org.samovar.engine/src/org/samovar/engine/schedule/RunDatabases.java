package org.samovar.engine.schedule;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.samovar.engine.sql.ConnectionSpec;
import org.samovar.engine.sql.Database;

/** The open connections of one run: one for each copy of a step, or in a transactional run one for each name. */
final class RunDatabases {
    private final Map<Owner, Database> open = new ConcurrentHashMap<>();

    /** The node is null where all share the connection. */
    private record Owner(Node node, ConnectionSpec connection) {}

    /** Opens it on first use. */
    Database of(Node node, String connection) {
        boolean transactional = node.scope().transactional();
        Owner owner = new Owner(transactional ? null : node, node.connections().spec(connection));
        Database database = open.get(owner);
        if (database == null) {
            database = node.connections().open(connection, node.conversions());
            open.put(owner, database);
            if (transactional) {
                database.share();
            }
        }
        return database;
    }

    void closeOf(Node node) {
        open.forEach((owner, database) -> {
            if (owner.node == node) {
                open.remove(owner);
                database.close();
            }
        });
    }

    /** The connections whose statements are to be cancelled. The test is given null for one that all steps share. */
    List<Database> used(Predicate<Node> halted) {
        return open.entrySet().stream()
                .filter(entry -> halted.test(entry.getKey().node))
                .map(Map.Entry::getValue)
                .toList();
    }

    void commitShared() {
        open.forEach((owner, database) -> {
            if (owner.node == null) {
                database.commitShared();
            }
        });
    }

    void close() {
        open.values().forEach(Database::close);
        open.clear();
    }
}
