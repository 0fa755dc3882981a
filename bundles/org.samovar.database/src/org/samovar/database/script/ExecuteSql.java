package org.samovar.database.script;

import java.util.List;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.RowSets;
import org.samovar.engine.Row;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Effects;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepSetup;
import org.samovar.engine.step.TableUse;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Execute SQL script",
        category = Step.Category.DATABASE,
        summary = "Runs SQL once before all steps start, or for each row.")
@Stored("arguments/argument/name=arg_name")
public record ExecuteSql(
        @Refers(Refers.To.CONNECTION) String connection,
        @Label("SQL") @Shown(Shown.As.SQL) String sql,
        @Label("Replace variables in the SQL") boolean replaceVariables,
        @Label("Send it as one statement") boolean singleStatement,
        @Label("Run for each row") boolean executeEachRow,

        @Xml("set_params")
        @Initial("Y")
        @AppliesIf("executeEachRow")
        @Label("Bind the arguments")
        @Help("Otherwise their text replaces the question marks, and becomes part of the SQL.")
        boolean bind,

        @Xml("quoteString") @AppliesIf("!bind") @Label("Put strings in quotes")
        boolean quoteStrings,

        @Xml("arguments/argument") List<Argument> arguments,
        @Xml(".") @Label("Fields for the counts") CountFields counts)
        implements DatabaseStep {
    /** A field for a question mark. */
    public record Argument(@Refers(Refers.To.INPUT_FIELD) String name) {}

    @Override
    public void beforeRows(StepSetup step) {
        if (!executeEachRow) {
            effects(step).set(Scripts.run(step.database(connection), script(step), singleStatement, null));
        }
    }

    @Override
    public Plan bind(StepContext step) {
        if (!executeEachRow) {
            return Plan.pulling(
                    counts.addTo(Schema.EMPTY, step.conversions()),
                    (run, out) -> out.emit(counts.addTo(Batch.of(1), effects(run).effects)));
        }
        Schema input = step.input();
        int[] fields = input.indexesOf(arguments.stream().map(Argument::name).toList());
        Schema output = counts.addTo(input, step.conversions());
        String script = script(step);
        return Plan.pulling(output, (run, out) -> {
                    Database database = run.database(connection);
                    new RowSets(run, out, database, "ExecSQL001", output)
                            .run((row, outcome) -> outcome.pass(counts.addTo(
                                    row,
                                    bind
                                            ? Scripts.run(
                                                    database,
                                                    script,
                                                    singleStatement,
                                                    fields.length == 0
                                                            ? null
                                                            : Parameters.of(database, input, row, 0, fields))
                                            : Scripts.run(
                                                    database,
                                                    filled(script, new Row(input, row, 0), fields, database),
                                                    singleStatement,
                                                    null))));
                })
                .keepingOrder();
    }

    private String filled(String script, Row row, int[] fields, Database database) {
        String[] parts = script.split("\\?", -1);
        if (parts.length - 1 > fields.length) {
            throw new SamovarException("The SQL has " + (parts.length - 1) + " question marks, but " + fields.length
                    + " arguments are listed.");
        }
        StringBuilder text = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            String value = row.text(fields[i - 1], database.conversions());
            boolean quotes = quoteStrings && row.schema().field(fields[i - 1]).type() == ValueType.STRING;
            text.append(quotes ? database.literal(value) : value).append(parts[i]);
        }
        return text.toString();
    }

    private String script(StepContext step) {
        return replaceVariables ? step.variables().expand(sql) : sql;
    }

    private static Done effects(StepSetup step) {
        return step.shared("effects:" + step.name() + "." + step.copy(), Done.class, Done::new);
    }

    @Override
    public Optional<TableUse> use() {
        return executeEachRow ? TableUse.ofSql(TableUse.Kind.CHANGES, sql) : Optional.empty();
    }

    /** What the script did before the steps started. */
    private static final class Done {
        private volatile Effects effects;

        void set(Effects value) {
            effects = value;
        }
    }
}
