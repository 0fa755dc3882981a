package org.samovar.database.warehouse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Combination lookup/update",
        category = Step.Category.DATABASE,
        summary = "Gives each combination of values its key in a junk dimension, adding new ones.")
@Stored({"fields/return/name=return_name", "fields/key/lookup=lookup_key_field", "fields/key/name=lookup_key_name"})
public record CombinationLookup(
        @Refers(Refers.To.CONNECTION) String connection,
        @Refers(Refers.To.SCHEMA) @Expand String schema,
        @Refers(Refers.To.TABLE) @Expand @Required String table,
        @Xml("commit") @Lenient @Initial("100") int commitSize,

        @Xml("fields/return/name") @Refers(Refers.To.COLUMN) @Required
        String technicalKey,

        @Xml("fields/return/creation_method") @Initial("tablemax") @Label("New keys from")
        KeyMaking keyMaking,

        @Xml("fields/return/use_autoinc") @Default("Y") @Shown(Shown.As.NEVER)
        boolean oldAutoIncrement,

        @AppliesIf("keyMaking=SEQUENCE") String sequence,
        @Label("Remove the key fields") boolean replace,
        @Xml("crc") @Label("Look up by a hash code") boolean useHash,

        @Xml("crcfield") @Refers(Refers.To.COLUMN) @AppliesIf("useHash")
        String hashColumn,

        @Xml("last_update_field") @Refers(Refers.To.COLUMN) @Label("Column for the date of insertion")
        String dateColumn,

        @Lenient @Initial("9999") @Help("-1 remembers nothing. Any other size remembers what the run's memory allows.")
        int cacheSize,

        @Xml("fields/key") List<NaturalKey> keys)
        implements TableNeeds {
    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int[] fields = NaturalKey.fields(keys, input);
        int[] kept = IntStream.of(input.positions())
                .filter(i -> !replace || IntStream.of(fields).noneMatch(key -> key == i))
                .toArray();
        Schema output = input.project(kept)
                .plus(step.conversions()
                        .newField(technicalKey, ValueType.INTEGER)
                        .withSize(10, 0));
        return Plan.pulling(
                        output,
                        (run, out) -> new RowSets(run, out, run.database(connection), "CBL001", output)
                                .committingEvery(commitSize)
                                .run(new Combinations(this, run, fields, kept)))
                .keepingOrder();
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofTable(TableUse.Kind.CHANGES, table);
    }

    KeyMaking making(Database database) {
        return keyMaking.resolve(oldAutoIncrement, sequence, database.dialect());
    }

    @Override
    public List<String> ddl(Database database, Schema input) {
        List<Field> columns = new ArrayList<>(List.of(Field.of(technicalKey, ValueType.INTEGER)));
        keys.forEach(key -> columns.add(key.asColumn(input)));
        if (useHash) {
            columns.add(Field.of(hashColumn, ValueType.INTEGER));
        }
        if (!dateColumn.isEmpty()) {
            columns.add(Field.of(dateColumn, ValueType.DATE));
        }
        return Ddl.toFit(
                Table.of(database, schema, table),
                columns,
                new Ddl.Key(technicalKey, making(database) == KeyMaking.AUTO_INCREMENT),
                useHash ? List.of(hashColumn) : NaturalKey.columns(keys));
    }
}
