package org.samovar.engine.sql;

import java.io.Closeable;
import java.sql.CallableStatement;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Schema;
import org.samovar.engine.Row;
import org.samovar.engine.sql.dialect.Dialect;
import org.samovar.engine.sql.dialect.Dialects;

/**
 * An open connection. It commits each statement until {@link #begin} is called. Threads may share it: whoever needs
 * several calls to itself holds its monitor.
 */
public final class Database implements Closeable {

    private static final int SECONDS_TO_ANSWER = 10;

    private final ConnectionSpec spec;
    private final Connection connection;
    private final Dialect dialect;
    private final Naming naming;
    private final Conversions conversions;
    private final boolean cameAutoCommitting;
    private final boolean hasSavepoints;
    private final KeptStatements statements = new KeptStatements();
    private volatile Statement active;
    private volatile boolean interrupted;
    private boolean inTransaction;
    private boolean shared;
    private boolean closed;

    /** Work with JDBC. */
    @FunctionalInterface
    public interface Work<T> {
        T run(Connection connection) throws SQLException;
    }

    Database(ConnectionSpec spec, Connection connection, Conversions conversions) throws SQLException {
        this.spec = spec;
        this.connection = connection;
        this.conversions = conversions;
        DatabaseMetaData about = connection.getMetaData();
        dialect = Dialects.ofProduct(about.getDatabaseProductName(), spec);
        naming = new Naming(spec, dialect);
        hasSavepoints = about.supportsSavepoints();
        cameAutoCommitting = connection.getAutoCommit();
        if (!cameAutoCommitting) {
            connection.setAutoCommit(true);
        }
    }

    public ConnectionSpec spec() {
        return spec;
    }

    public Dialect dialect() {
        return dialect;
    }

    public Naming naming() {
        return naming;
    }

    public Conversions conversions() {
        return conversions;
    }

    public boolean hasSavepoints() {
        return hasSavepoints;
    }

    /** Whether this is the one transaction of a transactional run, which only the run's end commits. */
    public boolean isShared() {
        return shared;
    }

    /** Turns what the driver throws into a {@link DatabaseException}. */
    public synchronized <T> T call(Work<T> work) {
        try {
            if (interrupted) {
                throw new SQLException("The run has stopped.");
            }
            return work.run(connection);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** A statement that is kept for the next call, with the values bound. Call it inside {@link #call}. */
    public PreparedStatement prepared(String sql, List<?> values) throws SQLException {
        return kept(sql, () -> connection.prepareStatement(sql), values);
    }

    /** Like {@link #prepared}, for an INSERT that is to tell the value that it gave a column. */
    public PreparedStatement returning(String sql, String column, List<?> values) throws SQLException {
        return kept(
                column + "\0" + sql,
                () -> column.isEmpty()
                        ? connection.prepareStatement(sql, Statement.RETURN_GENERATED_KEYS)
                        : connection.prepareStatement(sql, new String[] {column}),
                values);
    }

    public CallableStatement callable(String sql) throws SQLException {
        return (CallableStatement) kept(sql, () -> connection.prepareCall(sql), List.of());
    }

    /** Text in quotes, as this session reads it. */
    public String literal(String text) {
        // A doubled quote ends no string, whether or not a MySQL session takes the backslash for an escape.
        return "'" + (dialect.hasMySqlSyntax() ? text.replace("\\", "\\\\") : text).replace("'", "''") + "'";
    }

    /** Makes this the statement that {@link #interrupt} cancels. */
    public <S extends Statement> S watch(S statement) {
        active = statement;
        return statement;
    }

    /** Returns the number of rows changed. */
    public long update(String sql, Object... values) {
        return call(_ -> (long) prepared(sql, Arrays.asList(values)).executeUpdate());
    }

    /** Runs a statement once for each list of values, in as few round trips as the driver can. */
    public void updateAll(String sql, List<? extends List<?>> rows) {
        call(_ -> executeAll(prepared(sql, List.of()), rows));
    }

    /** The same for a statement from {@link #prepared} or {@link #returning}, which it returns. */
    public static PreparedStatement executeAll(PreparedStatement statement, List<? extends List<?>> rows)
            throws SQLException {
        if (rows.size() == 1) {
            Parameters.bind(statement, rows.get(0));
            statement.executeUpdate();
            return statement;
        }
        statement.clearBatch();
        for (List<?> values : rows) {
            Parameters.bind(statement, values);
            statement.addBatch();
        }
        statement.executeBatch();
        return statement;
    }

    /** Runs one statement as typed, so that a question mark in it is no parameter. */
    public Effects execute(String sql) {
        return call(_ -> {
            try (Statement statement = watch(connection.createStatement())) {
                return Effects.of(sql, statement, statement.execute(sql));
            }
        });
    }

    public Effects execute(String sql, List<?> values) {
        return call(_ -> {
            PreparedStatement statement = prepared(sql, values);
            return Effects.of(sql, statement, statement.execute());
        });
    }

    /** Streams the rows of a query. Nothing else may use the connection meanwhile. A limit of 0 is none. */
    public Cursor stream(String sql, List<?> values, int limit) {
        return call(_ -> Cursor.streaming(this, connection, sql, values, limit));
    }

    /** For a query that is run often, or has few rows. */
    public Cursor query(String sql, List<?> values, int limit) {
        return call(_ -> {
            PreparedStatement statement = prepared(sql, values);
            if (statement.getMaxRows() != limit) {
                statement.setMaxRows(limit);
            }
            return new Cursor(this, statement.executeQuery());
        });
    }

    /** All rows of a small query. */
    public synchronized List<Row> rows(String sql, Object... values) {
        try (Cursor cursor = query(sql, Arrays.asList(values), 0)) {
            return cursor.remainingRows();
        }
    }

    /** The first value that a query gives, as a whole number; 0 for null or no row. */
    public long number(String sql, Object... values) {
        return call(_ -> {
            try (ResultSet result = prepared(sql, Arrays.asList(values)).executeQuery()) {
                return result.next() ? result.getLong(1) : 0;
            }
        });
    }

    /** The fields that a query would give. */
    public Schema describe(String sql) {
        return call(_ -> {
            try (PreparedStatement statement = watch(connection.prepareStatement(sql))) {
                ResultSetMetaData columns = statement.getMetaData();
                if (columns == null) {
                    throw new SQLException("The database does not tell the fields of this statement.");
                }
                return ColumnTypes.schema(columns, this);
            }
        });
    }

    public synchronized void begin() {
        setAutoCommit(false);
    }

    /** Begins the transaction that only {@link #commitShared} commits. */
    public synchronized void share() {
        begin();
        shared = true;
    }

    /** Another transaction begins at once. */
    public synchronized void commit() {
        if (!shared) {
            commitShared();
        }
    }

    public synchronized void commitShared() {
        if (inTransaction) {
            try {
                connection.commit();
            } catch (SQLException e) {
                throw new DatabaseException("The commit failed: " + DatabaseException.reason(e), e, true);
            }
        }
    }

    /** Does the work in a transaction of its own, unless one is under way. */
    public synchronized <T> T atomically(Supplier<T> work) {
        if (inTransaction) {
            return work.get();
        }
        begin();
        try {
            T result = work.get();
            commit();
            return result;
        } finally {
            abandonTransaction();
        }
    }

    /** If the work fails, what it did is taken back and the transaction goes on. */
    public synchronized <T> T undoingOnFailure(Supplier<T> work) {
        if (!inTransaction || !hasSavepoints) {
            return work.get();
        }
        Savepoint mark = call(Connection::setSavepoint);
        T result;
        try {
            result = work.get();
        } catch (SamovarException e) {
            if (!DatabaseException.isFatal(e)) {
                leave(mark, e);
            }
            throw e;
        }
        leave(mark, null);
        return result;
    }

    /** The result of something that may fail without harm, such as asking a table that may not exist. */
    public synchronized <T> Optional<T> attempt(Supplier<T> work) {
        try {
            return Optional.of(dialect.errorAbortsTransaction() ? undoingOnFailure(work) : work.get());
        } catch (DatabaseException e) {
            if (DatabaseException.isFatal(e)) {
                throw e;
            }
            return Optional.empty();
        }
    }

    /** Cancels the statement under way and refuses further ones. Any thread may call it; it may wait for the server. */
    public void interrupt() {
        interrupted = true;
        Statement statement = active;
        if (statement != null) {
            quietly(statement::cancel);
        }
    }

    /** What has not been committed is rolled back. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            active = null;
            statements.closeAll();
            abandonTransaction();
            if (!cameAutoCommitting) {
                quietly(() -> connection.setAutoCommit(false));
            }
            quietly(connection::close);
        }
    }

    boolean isInTransaction() {
        return inTransaction;
    }

    void setAutoCommit(boolean on) {
        if (inTransaction == on) {
            call(_ -> {
                connection.setAutoCommit(on);
                return inTransaction = !on;
            });
        }
    }

    /** Rolls back, and commits each statement from then on. */
    public void abandonTransaction() {
        if (inTransaction) {
            inTransaction = false;
            // Switching auto-commit on would commit, so it must not follow a rollback that failed.
            quietly(() -> {
                connection.rollback();
                connection.setAutoCommit(true);
            });
        }
    }

    /** Tidying up after the outcome is settled. */
    @FunctionalInterface
    interface Cleanup {
        void run() throws SQLException;
    }

    /** Returns whether it worked. A failure here must not hide the one that led here. */
    static boolean quietly(Cleanup cleanup) {
        try {
            cleanup.run();
            return true;
        } catch (SQLException _) {
            return false;
        }
    }

    private void leave(Savepoint mark, SamovarException failure) {
        try {
            if (failure != null) {
                connection.rollback(mark);
            }
            if (dialect.releasesSavepoints()) {
                connection.releaseSavepoint(mark);
            }
        } catch (SQLException e) {
            String reason = failure == null ? DatabaseException.reason(e) : failure.getMessage();
            throw new DatabaseException("The transaction on '" + spec + "' is lost: " + reason, e, true);
        }
    }

    private DatabaseException failure(SQLException cause) {
        String state = String.valueOf(cause.getSQLState());
        String reason = DatabaseException.reason(cause);
        // Classes 22, 23 and 42 are bad data, broken constraints and bad SQL; 40 is a transaction rolled back.
        boolean ordinary = state.startsWith("22") || state.startsWith("23") || state.startsWith("42");
        if (!interrupted && !ordinary && (state.startsWith("08") || !isAlive())) {
            return new DatabaseException("The connection '" + spec + "' was lost: " + reason, cause, true);
        }
        return new DatabaseException(reason, cause, interrupted || inTransaction && state.startsWith("40"));
    }

    public synchronized boolean isAlive() {
        try {
            return connection.isValid(SECONDS_TO_ANSWER);
        } catch (SQLException | AbstractMethodError _) {
            // Old drivers, such as jTDS, lack the method.
            return quietly(connection::getAutoCommit);
        }
    }

    private PreparedStatement kept(String key, KeptStatements.Preparation preparation, List<?> values)
            throws SQLException {
        PreparedStatement statement = statements.get(key, preparation);
        Parameters.bind(statement, values);
        return watch(statement);
    }
}
