package org.samovar.database.load;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.postgresql.PGConnection;
import org.samovar.engine.sql.Table;

/** COPY from memory. */
record PostgresCopy(String sql) implements BulkChannel {
    static Optional<BulkChannel> of(Connection connection, Table table, List<String> columns) throws SQLException {
        return connection.isWrapperFor(PGConnection.class)
                ? Optional.of(new PostgresCopy("COPY " + table + " (" + table.quote(columns) + ") FROM STDIN"))
                : Optional.empty();
    }

    @Override
    public long load(Connection connection, BulkStream text) throws SQLException {
        try {
            return connection.unwrap(PGConnection.class).getCopyAPI().copyIn(sql, text);
        } catch (IOException e) {
            throw new SQLException(e.getMessage(), "08006", e);
        }
    }
}
