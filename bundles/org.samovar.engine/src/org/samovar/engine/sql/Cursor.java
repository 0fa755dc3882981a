package org.samovar.engine.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;

/** The rows of a query, in batches. */
public final class Cursor implements AutoCloseable {
    private static final int FULL_AT_BYTES = 1 << 20;
    private static final long SLOW_NANOS = 100_000_000;
    private static final int ROWS_AT_ONCE = 1024;

    private final Database database;
    private final ResultSet result;
    private Schema schema;
    private ValueReader[] readers;
    private Shortcut shortcut = (_, _, _) -> Optional.empty();
    private Statement ownStatement;
    private boolean ownTransaction;
    private boolean ended;
    private int lastSize = 1;

    /** Finds a faster reader for a column, if there is one. */
    @FunctionalInterface
    public interface Shortcut {
        Optional<ValueReader> reader(ValueType type, ResultSet result, int position) throws SQLException;
    }

    public Cursor(Database database, ResultSet result) {
        this.database = database;
        this.result = result;
    }

    static Cursor streaming(Database database, Connection connection, String sql, List<?> values, int limit)
            throws SQLException {
        boolean begins = database.dialect().streamsOnlyInTransaction() && !database.isInTransaction();
        if (begins) {
            database.begin();
        }
        Statement statement =
                database.watch(values.isEmpty() ? connection.createStatement() : connection.prepareStatement(sql));
        try {
            statement.setFetchSize(database.dialect().fetchSize(connection.getMetaData(), limit));
            statement.setMaxRows(limit);
            if (!values.isEmpty()) {
                Parameters.bind((PreparedStatement) statement, values);
            }
            Cursor cursor = new Cursor(
                    database,
                    values.isEmpty() ? statement.executeQuery(sql) : ((PreparedStatement) statement).executeQuery());
            cursor.ownStatement = statement;
            cursor.ownTransaction = begins;
            return cursor;
        } catch (SQLException e) {
            Database.quietly(statement::close);
            if (begins) {
                database.abandonTransaction();
            }
            throw e;
        }
    }

    public Schema schema() {
        if (schema == null) {
            schema = database.call(_ -> ColumnTypes.schema(result.getMetaData(), database));
        }
        return schema;
    }

    /** Reads the columns as these fields, rather than as those that they would give. */
    public Cursor as(Schema fields) {
        schema = fields;
        return this;
    }

    public void readBy(Shortcut faster) {
        shortcut = faster;
    }

    /** Null at the end. A batch is cut short if its rows are large or slow to come. */
    public Batch next(int mostRows) {
        return ended ? null : database.call(_ -> read(schema(), mostRows));
    }

    public List<Row> remainingRows() {
        List<Row> rows = new ArrayList<>();
        for (Batch batch = next(ROWS_AT_ONCE); batch != null; batch = next(ROWS_AT_ONCE)) {
            rows.addAll(Row.of(schema, batch));
        }
        return rows;
    }

    private Batch read(Schema fields, int mostRows) throws SQLException {
        ColumnBuilder[] columns = new ColumnBuilder[fields.size()];
        boolean first = readers == null;
        readers = first ? new ValueReader[columns.length] : readers;
        for (int i = 0; i < columns.length; i++) {
            columns[i] = ColumnBuilder.of(fields.field(i).type(), lastSize);
            if (first) {
                ValueType type = fields.field(i).type();
                ValueReader usual = database.dialect().reader(type, result, i + 1, database);
                readers[i] = shortcut.reader(type, result, i + 1).orElse(usual);
            }
        }
        long deadline = System.nanoTime() + SLOW_NANOS;
        int size = 0;
        while (size < mostRows && !(size > 0 && size % 8 == 0 && isDue(columns, deadline)) && readRow(columns)) {
            size++;
        }
        lastSize = size;
        return size == 0
                ? null
                : Batch.of(size, Stream.of(columns).map(ColumnBuilder::build).toArray(Column[]::new));
    }

    private boolean readRow(ColumnBuilder[] columns) throws SQLException {
        ended = !result.next();
        for (int i = 0; i < columns.length && !ended; i++) {
            try {
                readers[i].read(result, i + 1, columns[i]);
            } catch (SQLException e) {
                throw new SQLException(
                        "Cannot read the column '" + schema.field(i).name() + "': " + e.getMessage(),
                        e.getSQLState(),
                        e);
            }
        }
        return !ended;
    }

    private static boolean isDue(ColumnBuilder[] columns, long deadline) {
        long bytes = 0;
        for (ColumnBuilder column : columns) {
            bytes += column instanceof BytesBuilder text ? text.position() : 0;
        }
        return bytes >= FULL_AT_BYTES || System.nanoTime() > deadline;
    }

    @Override
    public void close() {
        if (ownStatement != null && !ended) {
            // A driver would otherwise fetch all the remaining rows.
            Database.quietly(ownStatement::cancel);
        }
        Database.quietly(result::close);
        if (ownStatement != null) {
            Database.quietly(ownStatement::close);
        }
        if (ownTransaction && ended) {
            // Switching back commits, which keeps what functions in the query did.
            database.setAutoCommit(true);
        } else if (ownTransaction) {
            database.abandonTransaction();
        }
    }
}
