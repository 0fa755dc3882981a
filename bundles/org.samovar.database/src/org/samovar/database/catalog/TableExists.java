package org.samovar.database.catalog;

import org.samovar.engine.sql.Table;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Step(
        name = "Table exists",
        category = Step.Category.DATABASE,
        summary = "Tells whether the table that each row names exists.")
public record TableExists(
        @Refers(Refers.To.CONNECTION) String connection,
        @Xml("schemaname") @Refers(Refers.To.SCHEMA) @Expand String schema,

        @Xml("tablenamefield") @Refers(Refers.To.INPUT_FIELD)
        String tableField,

        @Xml("resultfieldname") @Refers(Refers.To.NEW_FIELD) @Expand @Required @Initial("result")
        String resultField)
        implements DatabaseStep {
    @Override
    public Plan bind(StepContext step) {
        int field = step.input().indexOf(tableField);
        return Existence.plan(step, connection, resultField, "TableExistsO01", (database, row) -> {
            String name = row.text(field, database.conversions());
            return !name.isBlank() && Table.of(database, schema, name).exists();
        });
    }
}
