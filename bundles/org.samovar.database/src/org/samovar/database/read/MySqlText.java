package org.samovar.database.read;

import com.mysql.cj.conf.PropertyKey;
import com.mysql.cj.jdbc.JdbcConnection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import org.samovar.core.column.BytesBuilder;
import org.samovar.engine.sql.ValueReader;

/** Takes text that MySQL sends as UTF-8 as it is, which spares decoding and encoding each value. */
final class MySqlText {
    private MySqlText() {}

    /** Empty for any other column. */
    static Optional<ValueReader> reader(ResultSet result, int position) throws SQLException {
        if (!(result.getMetaData() instanceof com.mysql.cj.jdbc.result.ResultSetMetaData about)
                || !about.getColumnTypeName(position).matches("(VAR)?CHAR|\\w*TEXT")
                || !"UTF-8".equalsIgnoreCase(about.getColumnCharacterEncoding(position))
                || result.getStatement()
                        .getConnection()
                        .unwrap(JdbcConnection.class)
                        .getPropertySet()
                        .getBooleanProperty(PropertyKey.padCharsWithSpace)
                        .getValue()) {
            return Optional.empty();
        }
        return Optional.of((rows, column, values) -> {
            byte[] text = rows.getBytes(column);
            if (text == null) {
                values.addNull();
            } else {
                ((BytesBuilder) values).add(text, 0, text.length);
            }
        });
    }
}
