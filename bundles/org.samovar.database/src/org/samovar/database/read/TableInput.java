package org.samovar.database.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.database.sets.Drivers;
import org.samovar.engine.rows.RowBuffer;
import org.samovar.engine.sql.Cursor;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.TableUse;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;

@Step(name = "Table input", category = Step.Category.DATABASE, summary = "Reads the rows of an SQL query.")
public record TableInput(
        @Refers(Refers.To.CONNECTION) String connection,
        @Label("SQL") @Shown(Shown.As.SQL) @Required String sql,

        @Xml("variables_active") @Label("Replace variables in the SQL")
        boolean replaceVariables,

        @Xml("lookup") @Refers(Refers.To.INFO_STEP) @Label("Fill question marks from step")
        String parameterStep,

        @Label("Run once for each of its rows") boolean executeEachRow,
        @Lenient @Help("0 reads all rows.") int limit)
        implements DatabaseStep {
    @Override
    public Plan bind(StepContext step) {
        String query = replaceVariables ? step.variables().expand(sql) : sql;
        if (hasParameters(step)) {
            step.input(parameterStep);
        }
        return Plan.pullingUnknown((run, out) -> {
                    if (executeEachRow) {
                        forEachRow(run, out, query);
                    } else {
                        once(run, out, query);
                    }
                })
                .describedBy(database -> database.describe(query), Schema.EMPTY);
    }

    /** As in Kettle, the name of a step that no longer exists is passed over. */
    private boolean hasParameters(StepContext step) {
        return step.hasStep(parameterStep);
    }

    private void once(StepRun run, Source out, String query) {
        Database database = run.database(connection);
        List<Object> values = hasParameters(run) ? allValues(run.infoInput(parameterStep), database) : List.of();
        if (!database.isShared()) {
            try (Cursor cursor = database.stream(query, values, Math.max(0, limit))) {
                out.declare(cursor.schema());
                read(cursor, database, run, out::emit);
            }
            return;
        }
        // The other steps need the connection, so the rows wait here, on disk if need be.
        Schema schema;
        RowBuffer rows;
        synchronized (database) {
            try (Cursor cursor = database.stream(query, values, Math.max(0, limit))) {
                schema = cursor.schema();
                rows = new RowBuffer(run.workspace(), schema);
                read(cursor, database, run, rows::add);
            }
        }
        out.declare(schema);
        while (!rows.isEmpty()) {
            out.emit(rows.poll());
        }
    }

    private static void read(Cursor cursor, Database database, StepRun run, Consumer<Batch> taker) {
        if (Drivers.MYSQL.equals(Drivers.of(database))) {
            cursor.readBy(MySqlText::reader);
        }
        int size = run.workspace().tuning().batchRows();
        for (Batch batch = cursor.next(size); batch != null; batch = cursor.next(size)) {
            run.countInput(batch.size());
            taker.accept(batch);
        }
    }

    private List<Object> allValues(Input input, Database database) {
        List<Object> values = new ArrayList<>();
        for (Batch batch = input.next(); batch != null; batch = input.next()) {
            for (int row = 0; row < batch.size(); row++) {
                values.addAll(Parameters.of(
                        database, input.schema(), batch, row, input.schema().positions()));
            }
        }
        if (values.isEmpty()) {
            throw new SamovarException("The step '" + parameterStep + "' gave no values for the question marks.");
        }
        return values;
    }

    private void forEachRow(StepRun run, Source out, String query) {
        if (!hasParameters(run)) {
            run.log().warn("The query is to run for each row of a step, but no step is chosen.");
            return;
        }
        Input input = run.infoInput(parameterStep);
        RowQuery rows = new RowQuery(run, run.database(connection), Schema.EMPTY, query, limit, false);
        rows.run(
                out,
                "TI001",
                input,
                (row, outcome) -> rows.join(
                        query,
                        Parameters.of(
                                run.database(connection),
                                input.schema(),
                                row,
                                0,
                                input.schema().positions()),
                        Batch.of(1),
                        outcome));
    }

    @Override
    public Optional<TableUse> use() {
        return executeEachRow ? TableUse.ofSql(TableUse.Kind.READS, sql) : Optional.empty();
    }
}
