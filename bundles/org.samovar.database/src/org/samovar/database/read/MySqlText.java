package org.samovar.database.read;

import com.mysql.cj.conf.PropertyKey;
import com.mysql.cj.jdbc.JdbcConnection;
import java.nio.charset.StandardCharsets;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.column.LongBuilder;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.ValueReader;

/** Takes the bytes that MySQL sends for text and whole numbers, which spares the driver's conversion of each value. */
final class MySqlText {
    private MySqlText() {}

    /** Empty for any other column. */
    static Optional<ValueReader> reader(ValueType type, ResultSet result, int position) throws SQLException {
        if (!(result.getMetaData() instanceof com.mysql.cj.jdbc.result.ResultSetMetaData about)) {
            return Optional.empty();
        }
        String column = about.getColumnTypeName(position);
        Statement statement = result.getStatement();
        // The numbers of a prepared statement may come in binary.
        if (type == ValueType.INTEGER
                && column.matches("(SMALL|MEDIUM|BIG)?INT")
                && !(statement instanceof PreparedStatement)
                && !isOn(statement, PropertyKey.useCursorFetch)) {
            return Optional.of(ofBytes((digits, values) ->
                    ((LongBuilder) values).add(Long.parseLong(new String(digits, StandardCharsets.ISO_8859_1)))));
        }
        return type == ValueType.STRING
                        && column.matches("(VAR)?CHAR|\\w*TEXT")
                        && "UTF-8".equalsIgnoreCase(about.getColumnCharacterEncoding(position))
                        && !isOn(statement, PropertyKey.padCharsWithSpace)
                ? Optional.of(ofBytes((text, values) -> ((BytesBuilder) values).add(text, 0, text.length)))
                : Optional.empty();
    }

    private static boolean isOn(Statement statement, PropertyKey option) throws SQLException {
        return statement
                .getConnection()
                .unwrap(JdbcConnection.class)
                .getPropertySet()
                .getBooleanProperty(option)
                .getValue();
    }

    private static ValueReader ofBytes(BiConsumer<byte[], ColumnBuilder> adding) {
        return (result, position, values) -> {
            byte[] bytes = result.getBytes(position);
            if (bytes == null) {
                values.addNull();
            } else {
                adding.accept(bytes, values);
            }
        };
    }
}
