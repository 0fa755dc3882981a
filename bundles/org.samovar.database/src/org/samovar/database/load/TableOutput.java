package org.samovar.database.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.RowSets;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Ddl;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.TableNeeds;
import org.samovar.engine.step.TableUse;
import org.samovar.engine.step.WritesNames;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(name = "Table output", category = Step.Category.DATABASE, summary = "Inserts its rows into a table.")
public record TableOutput(
        @Refers(Refers.To.CONNECTION) String connection,
        @Refers(Refers.To.SCHEMA) @Expand String schema,
        @Refers(Refers.To.TABLE) @Expand String table,

        @Xml("commit") @Initial("1000") @Help("Rows between commits. With 0 there is one commit, at the end.")
        int commitSize,

        @Label("Truncate the table first") boolean truncate,
        @Label("Skip rows that the database refuses") boolean ignoreErrors,

        @Label("Pass rows on only once committed")
        @Initial("Y")
        @Help("Kettle calls this batch update. Rows are sent in sets either way.")
        boolean useBatch,

        @Label("Store only the listed fields") boolean specifyFields,
        @Xml("return_keys") @Label("Add the generated key") boolean returnKeys,

        @Xml("return_field") @Refers(Refers.To.NEW_FIELD) @AppliesIf("returnKeys")
        String keyField,

        @Xml("fields/field") @AppliesIf("specifyFields") List<Mapping> fields,
        @Xml(".") @Label("Several tables") Spread spread)
        implements TableNeeds, WritesNames {
    /** A column and the field that fills it. */
    public record Mapping(
            @Xml("column_name") @Refers(Refers.To.COLUMN) String column,

            @Xml("stream_name") @Refers(Refers.To.INPUT_FIELD)
            String field) {}

    /** How a row chooses its table. */
    public record Spread(
            @Xml("tablename_in_field") @Label("A field names the table")
            boolean byName,

            @Xml("tablename_field") @Refers(Refers.To.INPUT_FIELD) @Expand @AppliesIf("byName")
            String nameField,

            @Xml("tablename_in_table") @Initial("Y") @AppliesIf("byName") @Label("Store that field too")
            boolean storeName,

            @Xml("partitioning_enabled") @Label("Add a date to the table's name")
            boolean byDate,

            @Xml("partitioning_field") @Refers(Refers.To.INPUT_FIELD) @Expand @AppliesIf("byDate")
            String dateField,

            @Xml("partitioning_monthly") @Initial("Y") @AppliesIf("byDate") @Label("A table for each month")
            boolean monthly,

            @Xml("partitioning_daily") @AppliesIf("byDate") @Label("A table for each day")
            boolean daily) {
        boolean isDated() {
            return !byName && byDate && (daily || monthly) && !dateField.isEmpty();
        }
    }

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        boolean addsKey = returnKeys && !keyField.isEmpty();
        Schema output = addsKey ? input.plus(step.conversions().newField(keyField, ValueType.INTEGER)) : input;
        if (!spread.byName && table.isBlank()) {
            throw new SetupException("No table is named.");
        }
        List<Mapping> mappings = mappings(input);
        int[] stored = input.indexesOf(mappings.stream().map(Mapping::field).toList());
        Optional<Function<Batch, BytesColumn>> tableNames = tableNames(input, step.conversions());
        return Plan.pulling(output, (run, out) -> {
                    Database database = run.database(connection);
                    Insertion work = new Insertion(
                            run,
                            database,
                            schema,
                            mappings.stream().map(Mapping::column).toList(),
                            input.project(stored),
                            rows -> rows.project(stored));
                    new RowSets(run, out, database, "TOP001", output)
                            .committingEvery(commitSize > 0 ? commitSize : RowSets.AT_END)
                            .holdingRows(useBatch && commitSize > 0 && !returnKeys)
                            .skippingBadRows(ignoreErrors)
                            .run(tableNames
                                    .map(work::into)
                                    .orElseGet(() -> work.into(table, truncate))
                                    .returningKeys(addsKey));
                })
                .keepingOrder();
    }

    private Optional<Function<Batch, BytesColumn>> tableNames(Schema input, Conversions conversions) {
        if (!spread.byName && !spread.isDated()) {
            return Optional.empty();
        }
        int position = input.indexOf(spread.byName ? spread.nameField : spread.dateField);
        Field field = input.field(position).parsed();
        if (!spread.byName && !field.type().isTemporal()) {
            throw new SamovarException("The field '" + field.name() + "' is not a Date.");
        }
        Converter printer = conversions.printer(
                spread.byName
                        ? field
                        : field.withMask(
                                "'" + table.replace("'", "''") + "_'" + (spread.daily ? "yyyyMMdd" : "yyyyMM")));
        return Optional.of(rows -> (BytesColumn) printer.convert(rows.column(position)));
    }

    private List<Mapping> mappings(Schema input) {
        return specifyFields
                ? fields
                : input.names().stream()
                        .filter(name -> !spread.byName || spread.storeName || !name.equalsIgnoreCase(spread.nameField))
                        .map(name -> new Mapping(name, name))
                        .toList();
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofTable(
                truncate ? TableUse.Kind.CHANGES : TableUse.Kind.INSERTS,
                spread.byName || spread.isDated() ? "" : table);
    }

    @Override
    public List<String> ddl(Database database, Schema input) {
        List<Field> columns = new ArrayList<>();
        boolean addsKey = returnKeys && !keyField.isEmpty();
        if (addsKey) {
            columns.add(Field.of(keyField, ValueType.INTEGER));
        }
        mappings(input)
                .forEach(each ->
                        columns.add(input.field(input.indexOf(each.field)).withName(each.column)));
        Table target = Table.of(database, schema, table);
        return Ddl.toFit(
                target,
                addsKey && target.exists() ? columns.subList(1, columns.size()) : columns,
                addsKey ? new Ddl.Key(keyField, true) : Ddl.Key.NONE,
                List.of());
    }

    @Override
    public boolean writesName(String field) {
        return !specifyFields;
    }
}
