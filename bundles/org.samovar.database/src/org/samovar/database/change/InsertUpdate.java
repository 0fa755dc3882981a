package org.samovar.database.change;

import java.util.List;
import java.util.Optional;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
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
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Insert / update",
        category = Step.Category.DATABASE,
        summary = "Updates the table's row for each key, or inserts one if there is none.")
@Stored({"lookup/key/*=key_*", "lookup/value/*=value_*"})
public record InsertUpdate(
        @Refers(Refers.To.CONNECTION) String connection,

        @Xml("lookup/schema") @Refers(Refers.To.SCHEMA) @Expand
        String schema,

        @Xml("lookup/table") @Refers(Refers.To.TABLE) @Expand @Required
        String table,

        @Xml("commit") @Initial("100") int commitSize,
        @Xml("update_bypassed") @Label("Only insert") boolean onlyInsert,
        @Xml("lookup/key") List<KeyCondition> keys,
        @Xml("lookup/value") List<ColumnValue> fields)
        implements TableNeeds {
    @Override
    public Plan bind(StepContext step) {
        KeyedRows keyed = KeyedRows.of(step.input(), keys, fields);
        return Plan.pulling(step.input(), (run, out) -> {
                    Database database = run.database(connection);
                    new RowSets(run, out, database, "ISU001", run.input())
                            .committingEvery(commitSize)
                            .run(new Editing(
                                    () -> new TableEditor(keyed, Target.of(database, schema, table), true, true),
                                    this::edit));
                })
                .keepingOrder();
    }

    private void edit(TableEditor editor, Batch rows, Outcome outcome) {
        for (int row = 0; row < rows.size(); row++) {
            Object[] held = editor.find(row);
            if (held == null) {
                editor.insert(row);
                outcome.countInserted(1);
            } else if (!onlyInsert && editor.differs(row, held)) {
                editor.update(row);
                outcome.countUpdated(1);
            }
        }
        outcome.countRead(rows.size());
        outcome.pass(rows);
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofTable(TableUse.Kind.CHANGES, table);
    }

    @Override
    public List<String> ddl(Database database, Schema input) {
        return KeyedRows.of(input, keys, fields).ddl(Table.of(database, schema, table));
    }
}
