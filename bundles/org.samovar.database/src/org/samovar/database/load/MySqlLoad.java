package org.samovar.database.load;

import com.mysql.cj.conf.PropertyKey;
import com.mysql.cj.conf.PropertySet;
import com.mysql.cj.conf.RuntimeProperty;
import com.mysql.cj.jdbc.JdbcConnection;
import com.mysql.cj.jdbc.JdbcStatement;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Table;
import org.samovar.engine.sql.TableColumn;

/** LOAD DATA from memory. It turns errors into warnings and skipped rows, so either counts as a failure here. */
record MySqlLoad(Database database, String sql) implements BulkChannel {
    static Optional<BulkChannel> of(Connection connection, Table table, List<String> columns, Schema fields)
            throws SQLException {
        // A load reserves generated numbers in growing blocks, and so leaves gaps.
        boolean numbersItself = table.columns().stream().anyMatch(TableColumn::generated);
        if (numbersItself
                || !connection.isWrapperFor(JdbcConnection.class)
                || table.database().number("SELECT @@local_infile") == 0
                || !sendsTimesAsTheyAre(connection.unwrap(JdbcConnection.class), table.database(), fields)) {
            return Optional.empty();
        }
        return Optional.of(new MySqlLoad(
                table.database(),
                "LOAD DATA LOCAL INFILE 'rows' INTO TABLE " + table + " CHARACTER SET utf8mb4 (" + table.quote(columns)
                        + ")"));
    }

    private static boolean sendsTimesAsTheyAre(JdbcConnection connection, Database database, Schema fields) {
        PropertySet options = connection.getPropertySet();
        if (fields.fields().stream().noneMatch(field -> field.type() == ValueType.TIMESTAMP)
                || !options.getBooleanProperty(PropertyKey.preserveInstants).getValue()) {
            return options.getBooleanProperty(PropertyKey.sendFractionalSeconds).getValue();
        }
        return options.getBooleanProperty(PropertyKey.sendFractionalSeconds).getValue()
                && connection
                        .getSession()
                        .getServerSession()
                        .getSessionTimeZone()
                        .hasSameRules(database.conversions().timeZone());
    }

    /** The server may ask for a file only during this statement, and whichever it names, it gets these rows. */
    @Override
    public long load(Connection connection, BulkStream text) throws SQLException {
        RuntimeProperty<Boolean> allowed = connection
                .unwrap(JdbcConnection.class)
                .getPropertySet()
                .getBooleanProperty(PropertyKey.allowLoadLocalInfile);
        boolean before = allowed.getValue();
        try (Statement statement = database.watch(connection.createStatement())) {
            statement.unwrap(JdbcStatement.class).setLocalInfileInputStream(text);
            allowed.setValue(true);
            if (statement.executeUpdate(sql) != text.rowsPrinted() || statement.getWarnings() != null) {
                throw new SQLException("The load changed or skipped a row.", "22000");
            }
            return text.rowsPrinted();
        } finally {
            allowed.setValue(before);
        }
    }
}
