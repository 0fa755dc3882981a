package org.samovar.database.load;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.samovar.core.value.Schema;
import org.samovar.database.sets.Drivers;
import org.samovar.engine.sql.Table;

/** A server's own way to take many rows. It throws unless every row was stored as it was sent. */
@FunctionalInterface
interface BulkChannel {
    /** Returns the number of rows. */
    long load(Connection connection, BulkStream text) throws SQLException;

    static Optional<BulkChannel> of(Table table, List<String> columns, Schema fields) {
        String driver = Drivers.of(table.database());
        return table.database()
                .attempt(() -> table.database().call(connection -> switch (driver) {
                    case Drivers.MYSQL -> MySqlLoad.of(connection, table, columns, fields);
                    case Drivers.POSTGRESQL -> PostgresCopy.of(connection, table, columns);
                    default -> Optional.<BulkChannel>empty();
                }))
                .orElse(Optional.empty());
    }
}
