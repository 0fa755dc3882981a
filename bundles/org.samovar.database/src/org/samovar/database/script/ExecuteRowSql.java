package org.samovar.database.script;

import java.io.IOException;
import java.util.Optional;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Schema;
import org.samovar.database.sets.RowSets;
import org.samovar.engine.Row;
import org.samovar.engine.sql.Database;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.TableUse;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(name = "Execute row SQL script", category = Step.Category.DATABASE, summary = "Runs the SQL that each row holds.")
public record ExecuteRowSql(
        @Refers(Refers.To.CONNECTION) String connection,

        @Refers(Refers.To.INPUT_FIELD) @Label("Field with the SQL")
        String sqlField,

        @Xml("sqlFromfile") @Label("It names a file") boolean fromFile,

        @Xml("sendOneStatement") @Default("Y") @Label("Send it as one statement")
        boolean singleStatement,

        @Xml("commit") @Lenient @Help("With 0, each statement commits itself.")
        int commitSize,

        @Xml(".") @Label("Fields for the counts") CountFields counts)
        implements DatabaseStep {
    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int field = input.indexOf(sqlField);
        Schema output = counts.addTo(input, step.conversions());
        return Plan.pulling(output, (run, out) -> {
                    Database database = run.database(connection);
                    RowSets rows = new RowSets(run, out, database, "ExecSQLRow001", output);
                    (commitSize > 0 ? rows.committingEvery(commitSize) : rows).run((row, outcome) -> {
                        String script = script(new Row(input, row, 0).text(field, run.conversions()), run);
                        outcome.pass(counts.addTo(row, Scripts.run(database, script, singleStatement, null)));
                    });
                })
                .keepingOrder();
    }

    private String script(String text, StepRun run) {
        try {
            return fromFile ? Scripts.read(run.files().resolve(text)) : text;
        } catch (IOException e) {
            throw new SamovarException(SamovarException.describe(e), e);
        }
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofSql(TableUse.Kind.CHANGES, "");
    }
}
