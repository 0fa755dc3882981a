package org.samovar.script.kettle;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.sql.Cursor;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.sql.SqlScript;
import org.samovar.engine.step.StepRun;
import org.samovar.script.JavaValues;

/** A connection that users' code opens. It is closed when the step ends, and in a preview nothing is committed. */
public final class Database {
    private final DatabaseMeta meta;
    private final Map<ResultSet, Cursor> cursors = new java.util.IdentityHashMap<>();
    private org.samovar.engine.sql.Database session;
    private RowMetaInterface returned;

    public Database(DatabaseMeta meta) {
        this.meta = meta;
    }

    /** The parent is what Kettle logs under. */
    public Database(Object parent, DatabaseMeta meta) {
        this(meta);
    }

    /** The connection has the step's variables already. */
    public void shareVariablesWith(VariableSpace variables) {}

    public DatabaseMeta getDatabaseMeta() {
        return meta;
    }

    public void connect() throws KettleDatabaseException {
        StepRun run = meta.run();
        if (session == null) {
            try {
                session = run.own(run.connections().open(meta.getName(), run.conversions()));
            } catch (SamovarException e) {
                throw new KettleDatabaseException(e.getMessage(), e);
            }
            if (run.changes().isEmpty()) {
                session.share();
            }
        }
    }

    /** As in Kettle, it commits. */
    public void disconnect() {
        if (session != null) {
            session.commit();
            session.close();
            session = null;
        }
    }

    public Connection getConnection() throws KettleDatabaseException {
        return call(connection -> connection);
    }

    public void setAutoCommit(boolean on) throws KettleDatabaseException {
        call(_ -> {
            if (!on) {
                session.begin();
            } else if (!session.isShared()) {
                session.commit();
                session.abandonTransaction();
            }
            return null;
        });
    }

    public void setCommit(int rows) throws KettleDatabaseException {
        setAutoCommit(rows <= 0);
    }

    public void commit() throws KettleDatabaseException {
        call(_ -> {
            session.commit();
            return null;
        });
    }

    public void rollback() throws KettleDatabaseException {
        call(connection -> {
            if (!connection.getAutoCommit()) {
                connection.rollback();
            }
            return null;
        });
    }

    public PreparedStatement prepareSQL(String sql) throws KettleDatabaseException {
        return call(connection -> session.watch(connection.prepareStatement(sql)));
    }

    public void execStatement(String sql) throws KettleDatabaseException {
        call(_ -> session.execute(sql));
    }

    public void execStatement(String sql, RowMetaInterface fields, Object[] values) throws KettleDatabaseException {
        call(_ -> session.execute(sql, parameters(fields, values)));
    }

    public void execStatements(String script) throws KettleDatabaseException {
        for (String sql : call(_ -> SqlScript.split(script, session.dialect()))) {
            execStatement(sql);
        }
    }

    public ResultSet openQuery(String sql) throws KettleDatabaseException {
        return openQuery(sql, null, null);
    }

    public ResultSet openQuery(String sql, RowMetaInterface fields, Object[] values) throws KettleDatabaseException {
        return call(connection -> {
            PreparedStatement statement = session.watch(connection.prepareStatement(sql));
            statement.closeOnCompletion();
            Parameters.bind(statement, parameters(fields, values));
            ResultSet result = statement.executeQuery();
            cursors.put(result, new Cursor(session, result));
            returned = new RowMeta(cursors.get(result).schema(), session.conversions());
            return result;
        });
    }

    /** The fields of the latest query. */
    public RowMetaInterface getReturnRowMeta() {
        return returned;
    }

    /** Null at the end. */
    public Object[] getRow(ResultSet result) throws KettleDatabaseException {
        return call(_ -> {
            Cursor cursor = cursors.computeIfAbsent(result, _ -> new Cursor(session, result));
            Batch batch = cursor.next(1);
            return batch == null ? null : RowSet.row(batch, 0, cursor.schema(), 0);
        });
    }

    public void closeQuery(ResultSet result) throws KettleDatabaseException {
        cursors.remove(result);
        call(_ -> {
            result.close();
            return null;
        });
    }

    /** A limit of 0 is none. */
    public List<Object[]> getRows(String sql, int limit) throws KettleDatabaseException {
        ResultSet result = openQuery(sql);
        List<Object[]> rows = new ArrayList<>();
        for (Object[] row = getRow(result); row != null; row = rows.size() == limit ? null : getRow(result)) {
            rows.add(row);
        }
        closeQuery(result);
        return rows;
    }

    public RowMetaAndData getOneRow(String sql) throws KettleDatabaseException {
        return getOneRow(sql, null, null);
    }

    /** Its data is null if the query gives no row. */
    public RowMetaAndData getOneRow(String sql, RowMetaInterface fields, Object[] values)
            throws KettleDatabaseException {
        ResultSet result = openQuery(sql, fields, values);
        Object[] row = getRow(result);
        closeQuery(result);
        return new RowMetaAndData(returned, row);
    }

    private List<Object> parameters(RowMetaInterface fields, Object[] values) {
        Schema schema = fields == null ? Schema.EMPTY : fields.schema();
        return IntStream.of(schema.positions())
                .mapToObj(i -> Parameters.of(session, schema.field(i), JavaValues.stored(values[i], schema.field(i))))
                .toList();
    }

    private <T> T call(org.samovar.engine.sql.Database.Work<T> work) throws KettleDatabaseException {
        if (session == null) {
            throw new KettleDatabaseException(
                    "The connection '" + meta.getName() + "' is not open. Call connect() first.");
        }
        try {
            return session.call(work);
        } catch (SamovarException e) {
            throw new KettleDatabaseException(e.getMessage(), e);
        }
    }
}
