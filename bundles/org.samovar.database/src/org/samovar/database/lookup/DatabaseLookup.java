package org.samovar.database.lookup;

import java.util.List;
import java.util.Optional;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.KeyCondition;
import org.samovar.database.sets.RowSets;
import org.samovar.database.sets.Term;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.TableUse;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Database lookup",
        category = Step.Category.DATABASE,
        summary = "Adds columns of the table's first row for each key.")
@Stored({
    "lookup/*=lookup_*",
    "lookup/fail_on_multiple=fail_on_multiple",
    "lookup/eat_row_on_failure=eat_row_on_failure",
    "lookup/key/*=lookup_key_*",
    "lookup/value/*=return_value_*"
})
public record DatabaseLookup(
        @Refers(Refers.To.CONNECTION) String connection,

        @Xml("lookup/schema") @Refers(Refers.To.SCHEMA) @Expand
        String schema,

        @Xml("lookup/table") @Refers(Refers.To.TABLE) @Expand @Required
        String table,

        @Xml("lookup/orderby") @Help("SQL that decides which of several rows is the first.")
        String orderBy,

        @Xml("lookup/fail_on_multiple") @Label("Fail if several rows match")
        boolean failOnSeveral,

        @Xml("lookup/eat_row_on_failure") @Label("Drop rows without a match")
        boolean dropMisses,

        @Label("Remember what was found") @Help("Later changes to the table then go unseen.")
        boolean cache,

        @Xml("cache_load_all")
        @AppliesIf("cache")
        @Label("Read the whole table first")
        @Help("Keys are then compared exactly, not by the table's collation.")
        boolean loadAll,

        @Xml("lookup/key") List<KeyCondition> keys,
        @Xml("lookup/value") List<Value> values)
        implements DatabaseStep {
    /** A column to add. Its type is the column's own; the one given here serves until the database has been asked. */
    public record Value(
            @Xml("name") @Refers(Refers.To.COLUMN) String column,

            @Xml("rename") @Refers(Refers.To.NEW_FIELD) @IfBlank("column")
            String newName,

            @Xml("default") @Label("Default") String defaultText,
            @Lenient ValueType type) {
        String name() {
            return newName.isEmpty() ? column : newName;
        }
    }

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        List<Term> terms = KeyCondition.terms(keys, input);
        Schema assumed = input.plus(values.stream()
                .map(value -> step.conversions().newField(value.name(), value.type))
                .toList());
        return Plan.pullingUnknown((run, out) -> {
                    LookupWork work = new LookupWork(this, terms, run);
                    new RowSets(
                                    run,
                                    out,
                                    run.database(connection),
                                    "DBLOOKUPD001",
                                    () -> work.added().map(input::plus).orElse(assumed))
                            .run(work);
                })
                .describedBy(
                        database -> input.plus(
                                added(Table.of(database, schema, table).required())),
                        assumed)
                .keepingOrder();
    }

    /** As in Kettle, a field keeps its column's length only if its type was given wrongly. */
    List<Field> added(Table source) {
        return values.stream()
                .map(value -> {
                    Field stored = source.column(value.column).field();
                    return stored.type() == value.type
                            ? source.database().conversions().newField(value.name(), value.type)
                            : stored.withName(value.name());
                })
                .toList();
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofTable(TableUse.Kind.READS, table);
    }
}
