package org.samovar.database.change;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.database.sets.KeyCondition;
import org.samovar.database.sets.Outcome;
import org.samovar.database.sets.RowSets;
import org.samovar.database.sets.Target;
import org.samovar.engine.sql.Database;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.TableUse;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(name = "Delete", category = Step.Category.DATABASE, summary = "Deletes the table's rows for each key.")
@Stored("lookup/key/*=key_*")
public record Delete(
        @Refers(Refers.To.CONNECTION) String connection,

        @Xml("lookup/schema") @Refers(Refers.To.SCHEMA) @Expand
        String schema,

        @Xml("lookup/table") @Refers(Refers.To.TABLE) @Expand @Required
        String table,

        @Xml("commit") @Initial("100") int commitSize,
        @Xml("lookup/key") List<KeyCondition> keys)
        implements DatabaseStep {
    @Override
    public Plan bind(StepContext step) {
        KeyedRows keyed = KeyedRows.of(step.input(), keys, List.of());
        return Plan.pulling(step.input(), (run, out) -> {
                    Database database = run.database(connection);
                    new RowSets(run, out, database, "DEL001", run.input())
                            .committingEvery(commitSize)
                            .run(new Editing(
                                    () -> new TableEditor(keyed, Target.of(database, schema, table), false, false),
                                    Delete::edit));
                })
                .keepingOrder();
    }

    private static void edit(TableEditor editor, Batch rows, Outcome outcome) {
        IntStream.range(0, rows.size()).forEach(editor::delete);
        outcome.countUpdated(rows.size());
        outcome.pass(rows);
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofTable(TableUse.Kind.CHANGES, table);
    }
}
