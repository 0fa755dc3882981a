package org.samovar.database.read;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.Row;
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
import org.samovar.model.settings.Xml;

@Step(
        name = "Dynamic SQL row",
        category = Step.Category.DATABASE,
        summary = "Runs the query that each row holds, and adds a row for each hit.")
public record DynamicSqlRow(
        @Refers(Refers.To.CONNECTION) String connection,

        @Xml("sql_fieldname") @Refers(Refers.To.INPUT_FIELD) @Label("Field with the SQL")
        String sqlField,

        @Xml("sql") @Shown(Shown.As.SQL) @Required @Help("A query with the fields that every row's query gives.")
        String template,

        @Xml("replace_vars") @Label("Replace variables in the SQL")
        boolean replaceVariables,

        @Xml("rowlimit") @Lenient @Label("Most hits for a row") @Help("0 takes all.")
        int limit,

        @Label("Keep rows without a hit") boolean outerJoin,
        @Label("Query only when the SQL changes") boolean queryOnlyOnChange)
        implements DatabaseStep {
    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int field = input.indexOf(sqlField);
        UnaryOperator<String> expand = replaceVariables ? step.variables()::expand : UnaryOperator.identity();
        return Plan.pullingUnknown((run, out) -> {
                    RowQuery rows = new RowQuery(
                                    run, run.database(connection), input, expand.apply(template), limit, outerJoin)
                            .holdingToTemplate();
                    Map<String, List<Batch>> latest = new HashMap<>();
                    rows.run(out, "DynamicSQLRow001", run.mainInput(), (row, outcome) -> {
                        String query = expand.apply(new Row(input, row, 0).text(field, run.conversions()));
                        if (queryOnlyOnChange && latest.containsKey(query)) {
                            rows.join(latest.get(query), row, outcome);
                        } else {
                            latest.clear();
                            rows.join(query, List.of(), row, outcome).ifPresent(result -> latest.put(query, result));
                        }
                    });
                })
                .describedBy(
                        database -> input.plus(
                                database.describe(expand.apply(template)).fields()),
                        input)
                .keepingOrder();
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofSql(TableUse.Kind.READS, "");
    }
}
