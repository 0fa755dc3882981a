package org.samovar.database.change;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.KeyCondition;
import org.samovar.database.sets.Outcome;
import org.samovar.database.sets.RowSets;
import org.samovar.database.sets.SetWork;
import org.samovar.database.sets.Target;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.TableNeeds;
import org.samovar.engine.step.TableUse;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Synchronize after merge",
        category = Step.Category.DATABASE,
        summary = "Inserts, updates or deletes, as a field of each row says.")
@Stored({"lookup/key/*=key_*", "lookup/value/*=value_*"})
public record SynchronizeAfterMerge(
        @Refers(Refers.To.CONNECTION) String connection,

        @Xml("lookup/schema") @Refers(Refers.To.SCHEMA) @Expand
        String schema,

        @Xml("lookup/table") @Refers(Refers.To.TABLE) @Expand @AppliesIf("!tableInField")
        String table,

        @Xml("tablename_in_field") @Label("A field names the table")
        boolean tableInField,

        @Xml("tablename_field") @Refers(Refers.To.INPUT_FIELD) @Expand @AppliesIf("tableInField")
        String tableField,

        @Xml("commit") @Initial("100") int commitSize,
        @Label("Pass rows on only once committed") boolean useBatch,

        @Xml("operation_order_field") @Refers(Refers.To.INPUT_FIELD) @Expand
        String operationField,

        @Xml("order_insert") @Expand @Initial("new") String insertWhen,
        @Xml("order_update") @Expand @Initial("changed") String updateWhen,
        @Xml("order_delete") @Expand @Initial("deleted") String deleteWhen,

        @Label("Look each key up first") @Help("A key that is not in the table is then an error.")
        boolean performLookup,

        @Xml("lookup/key") List<KeyCondition> keys,
        @Xml("lookup/value") List<ColumnValue> fields)
        implements TableNeeds {
    private static final String CODE = "SUYNC001";

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        KeyedRows keyed = KeyedRows.of(input, keys, fields);
        int operation = input.indexOf(operationField);
        int tableName = tableInField ? input.indexOf(tableField) : -1;
        return Plan.pulling(
                        input,
                        (run, out) -> new RowSets(run, out, run.database(connection), CODE, input)
                                .committingEvery(commitSize > 0 ? commitSize : RowSets.AT_END)
                                .holdingRows(useBatch && commitSize > 0)
                                .run(new Work(run, keyed, operation, tableName)))
                .keepingOrder();
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofTable(TableUse.Kind.CHANGES, tableInField ? "" : table);
    }

    @Override
    public List<String> ddl(Database database, Schema input) {
        return KeyedRows.of(input, keys, fields).ddl(Table.of(database, schema, table));
    }

    private final class Work implements SetWork {
        private final StepRun run;
        private final KeyedRows keyed;
        private final int operation;
        private final int tableName;
        private final Map<String, TableEditor> editors = new HashMap<>();

        Work(StepRun run, KeyedRows keyed, int operation, int tableName) {
            this.run = run;
            this.keyed = keyed;
            this.operation = operation;
            this.tableName = tableName;
        }

        @Override
        public boolean takesTogether(Batch rows, boolean tolerant) {
            TableEditor editor = editor(rows, 0);
            return editor.takesSets(tolerant)
                    && IntStream.range(1, tableInField ? rows.size() : 1).allMatch(row -> editor(rows, row) == editor);
        }

        @Override
        public void apply(Batch rows, Outcome outcome) {
            TableEditor editor = editor(rows, 0);
            editor.start(rows);
            BytesColumn operations = (BytesColumn) run.conversions()
                    .converter(keyed.input().field(operation).parsed(), ValueType.STRING)
                    .convert(rows.column(operation));
            for (int row = 0; row < rows.size(); row++) {
                if (operations.length(row) == 0) {
                    throw new SamovarException("The field '" + operationField + "' names no operation.");
                }
                edit(editor, rows, row, operations.string(row), outcome);
            }
            editor.finish();
            outcome.pass(rows);
        }

        private void edit(TableEditor editor, Batch rows, int row, String wanted, Outcome outcome) {
            boolean inserts = wanted.equals(insertWhen);
            Object[] held = null;
            if (performLookup && !inserts) {
                held = editor.find(row);
                outcome.countRead(1);
                if (held == null) {
                    outcome.reject(
                            row, editor.where().fieldNames(), editor.where().missing(rows, row), CODE);
                    return;
                }
            }
            boolean updates = !inserts && wanted.equals(updateWhen) && (held == null || editor.differs(row, held));
            boolean deletes = !inserts && !wanted.equals(updateWhen) && wanted.equals(deleteWhen);
            if (inserts || updates || deletes) {
                editor.separate(row);
            }
            if (inserts) {
                editor.insert(row);
            } else if (updates) {
                editor.update(row);
            } else if (deletes) {
                editor.delete(row);
            }
            outcome.countInserted(inserts ? 1 : 0);
            outcome.countUpdated(updates || deletes ? 1 : 0);
        }

        private TableEditor editor(Batch rows, int row) {
            String name = tableInField ? Target.nameIn(rows, row, tableName, keyed.input(), run.conversions()) : table;
            return editors.computeIfAbsent(
                    name, _ -> new TableEditor(keyed, Target.of(run.database(connection), schema, name), true, true));
        }
    }
}
