package org.samovar.database.load;

import java.io.InputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.samovar.core.value.Schema;
import org.samovar.engine.sql.Table;

/** A server's own way to take many rows. It throws unless every row was stored as it was sent. */
@FunctionalInterface
interface BulkChannel {
    long load(Connection connection, InputStream text, int rows) throws SQLException;

    /** Each driver's classes load only where it serves the connection. */
    static Optional<BulkChannel> of(Table table, List<String> columns, Schema fields) {
        String driver =
                table.database().call(connection -> connection.getMetaData().getDriverName());
        return table.database()
                .attempt(() -> table.database().call(connection -> switch (driver) {
                    case "MySQL Connector/J" -> MySqlLoad.of(connection, table, columns, fields);
                    case "PostgreSQL JDBC Driver" -> PostgresCopy.of(connection, table, columns);
                    default -> Optional.<BulkChannel>empty();
                }))
                .orElse(Optional.empty());
    }
}
