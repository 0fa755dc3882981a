package org.samovar.database.read;

import java.util.List;
import java.util.Optional;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Parameters;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.TableUse;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Database join",
        category = Step.Category.DATABASE,
        summary = "Runs a query for each row, and adds a row for each hit.")
@Stored({"parameter/field/name=parameter_field", "parameter/field/type=parameter_type"})
public record DatabaseJoin(
        @Refers(Refers.To.CONNECTION) String connection,
        @Label("SQL") @Shown(Shown.As.SQL) @Required String sql,

        @Xml("replace_vars") @Label("Replace variables in the SQL")
        boolean replaceVariables,

        @Xml("rowlimit") @Lenient @Label("Most hits for a row") @Help("0 takes all.")
        int limit,

        @Label("Keep rows without a hit") boolean outerJoin,

        @Xml("parameter/field") @Help("They fill the question marks, in this order.")
        List<Parameter> parameters)
        implements DatabaseStep {
    /** A field for a question mark. */
    public record Parameter(
            @Refers(Refers.To.INPUT_FIELD) String name,
            @Lenient @Shown(Shown.As.NEVER) ValueType type) {}

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int[] fields = input.indexesOf(parameters.stream().map(Parameter::name).toList());
        String query = replaceVariables ? step.variables().expand(sql) : sql;
        return Plan.pullingUnknown((run, out) -> {
                    Database database = run.database(connection);
                    RowQuery rows = new RowQuery(run, database, input, query, limit, outerJoin);
                    rows.run(
                            out,
                            "DBJOIN001",
                            run.mainInput(),
                            (row, outcome) ->
                                    rows.join(query, Parameters.of(database, input, row, 0, fields), row, outcome));
                })
                .describedBy(database -> input.plus(database.describe(query).fields()), input)
                .keepingOrder();
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofSql(TableUse.Kind.READS, sql);
    }
}
