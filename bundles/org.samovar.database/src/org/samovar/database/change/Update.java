package org.samovar.database.change;

import java.util.List;
import java.util.Optional;
import org.samovar.core.column.Batch;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.KeyCondition;
import org.samovar.database.sets.Outcome;
import org.samovar.database.sets.RowSets;
import org.samovar.database.sets.Target;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.TableNeeds;
import org.samovar.engine.step.TableUse;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(name = "Update", category = Step.Category.DATABASE, summary = "Updates the table's rows for each key.")
@Stored({"lookup/key/*=key_*", "lookup/value/*=value_*"})
public record Update(
        @Refers(Refers.To.CONNECTION) String connection,

        @Xml("lookup/schema") @Refers(Refers.To.SCHEMA) @Expand
        String schema,

        @Xml("lookup/table") @Refers(Refers.To.TABLE) @Expand @Required
        String table,

        @Xml("commit") @Initial("100") int commitSize,

        @Label("Update without looking up") @Help("A key that is not in the table then goes unnoticed.")
        boolean skipLookup,

        @Xml("error_ignored") @AppliesIf("!skipLookup") @Label("Accept keys that are not in the table")
        boolean acceptMissing,

        @Xml("ignore_flag_field") @Refers(Refers.To.NEW_FIELD) @Label("Field for whether it was found")
        String foundField,

        @Xml("lookup/key") List<KeyCondition> keys,
        @Xml("lookup/value") List<Value> fields)
        implements TableNeeds {
    /** A column and the field that fills it. */
    public record Value(
            @Xml("name") @Refers(Refers.To.COLUMN) String column,

            @Xml("rename") @Refers(Refers.To.INPUT_FIELD) @IfBlank("column")
            String field) {}

    @Override
    public Plan bind(StepContext step) {
        KeyedRows keyed = keyed(step.input());
        Schema output = foundField.isEmpty()
                ? step.input()
                : step.input().plus(step.conversions().newField(foundField, ValueType.BOOLEAN));
        return Plan.pulling(output, (run, out) -> {
                    Database database = run.database(connection);
                    new RowSets(run, out, database, "UPD001", output)
                            .committingEvery(commitSize)
                            .run(new Editing(
                                    () -> new TableEditor(
                                            keyed, Target.of(database, schema, table), false, !skipLookup),
                                    this::edit));
                })
                .keepingOrder();
    }

    private void edit(TableEditor editor, Batch rows, Outcome outcome) {
        long[] found = new long[rows.size()];
        for (int row = 0; row < rows.size(); row++) {
            Object[] held = skipLookup ? null : editor.find(row);
            found[row] = skipLookup || held != null ? 1 : 0;
            if (skipLookup || held != null && editor.differs(row, held)) {
                editor.update(row);
                outcome.countUpdated(1);
            } else if (held == null && !acceptMissing) {
                outcome.reject(row, editor.where().fieldNames(), editor.where().missing(rows, row), "UPD001");
            }
        }
        outcome.countRead(rows.size());
        outcome.pass(foundField.isEmpty() ? rows : rows.plus(new LongColumn(found, null, found.length)));
    }

    private KeyedRows keyed(Schema input) {
        return KeyedRows.of(
                input,
                keys,
                fields.stream()
                        .map(value -> new ColumnValue(value.column, value.field, true))
                        .toList());
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofTable(TableUse.Kind.CHANGES, table);
    }

    @Override
    public List<String> ddl(Database database, Schema input) {
        return keyed(input).ddl(Table.of(database, schema, table));
    }
}
