package org.samovar.engine.schedule;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.samovar.core.convert.Conversions;
import org.samovar.engine.sql.Connections;
import org.samovar.engine.sql.Database;

/** The open connections of one run: one for each copy of a step, or in a transactional run one for each name. */
final class RunDatabases {
    private final Connections connections;
    private final Conversions conversions;
    private final boolean transactional;
    private final Map<Owner, Database> open = new ConcurrentHashMap<>();

    /** The node is null where all share the connection. */
    private record Owner(Node node, String connection) {}

    RunDatabases(Connections connections, Conversions conversions, boolean transactional) {
        this.connections = connections;
        this.conversions = conversions;
        this.transactional = transactional;
    }

    Connections connections() {
        return connections;
    }

    boolean isTransactional() {
        return transactional;
    }

    /** Opens it on first use. */
    Database of(Node node, String connection) {
        Owner owner = new Owner(transactional ? null : node, connection.toLowerCase(Locale.ROOT));
        Database database = open.get(owner);
        if (database == null) {
            database = connections.open(connection, conversions);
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
        if (transactional) {
            open.values().forEach(Database::commitShared);
        }
    }

    void close() {
        open.values().forEach(Database::close);
        open.clear();
    }
}
