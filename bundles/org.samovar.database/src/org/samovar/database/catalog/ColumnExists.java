package org.samovar.database.catalog;

import org.samovar.engine.sql.Table;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Step(
        name = "Column exists",
        category = Step.Category.DATABASE,
        summary = "Tells whether the column that each row names exists.")
public record ColumnExists(
        @Refers(Refers.To.CONNECTION) String connection,
        @Xml("schemaname") @Refers(Refers.To.SCHEMA) @Expand String schema,

        @Xml("tablename") @Refers(Refers.To.TABLE) @Expand @AppliesIf("!tableInField")
        String table,

        @Xml("istablenameInfield") @Label("A field names the table")
        boolean tableInField,

        @Xml("tablenamefield") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("tableInField")
        String tableField,

        @Xml("columnnamefield") @Refers(Refers.To.INPUT_FIELD)
        String columnField,

        @Xml("resultfieldname") @Refers(Refers.To.NEW_FIELD) @Expand @Required @Initial("result")
        String resultField)
        implements DatabaseStep {
    @Override
    public Plan bind(StepContext step) {
        int tableName = tableInField ? step.input().indexOf(tableField) : -1;
        int columnName = step.input().indexOf(columnField);
        return Existence.plan(step, connection, resultField, "ColumnExists001", (database, row) -> {
            String name = tableInField ? row.text(tableName, database.conversions()) : table;
            return !name.isBlank()
                    && Table.of(database, schema, name).has(row.text(columnName, database.conversions()));
        });
    }
}
