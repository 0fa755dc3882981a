package org.samovar.database.warehouse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Dimension lookup/update",
        category = Step.Category.DATABASE,
        summary = "Finds the version of a slowly changing dimension for each row, and keeps it up to date.")
@Stored({
    "fields/field/*=field_*",
    "fields/date/*=date_*",
    "fields/return/name=return_name",
    "fields/return/rename=return_rename",
    "fields/key/lookup=lookup_key_field",
    "fields/key/name=lookup_key_name",
    "fields/return/version=version_field"
})
public record DimensionLookup(
        @Refers(Refers.To.CONNECTION) String connection,
        @Refers(Refers.To.SCHEMA) @Expand String schema,
        @Refers(Refers.To.TABLE) @Expand @Required String table,

        @Initial("Y")
        @Label("Update the dimension")
        @Help("Otherwise it is only read, and the listed columns are added to each row.")
        boolean update,

        @Xml("commit") @Lenient @Initial("100") @AppliesIf("update")
        int commitSize,

        @Lenient
        @Default("-1")
        @Initial("5000")
        @AppliesIf("!update")
        @Help("-1 remembers nothing. Any other size remembers what the run's memory allows.")
        int cacheSize,

        @Xml("fields/return/name") @Refers(Refers.To.COLUMN) @Required
        String technicalKey,

        @Xml("fields/return/rename")
        @Refers(Refers.To.NEW_FIELD)
        @Label("Its field, if named otherwise")
        @IfBlank("technicalKey")
        String keyField,

        @Xml("fields/return/creation_method") @Initial("tablemax") @AppliesIf("update") @Label("New keys from")
        KeyMaking keyMaking,

        @Xml("fields/return/use_autoinc") @Default("Y") @Shown(Shown.As.NEVER)
        boolean oldAutoIncrement,

        @AppliesIf("keyMaking=SEQUENCE") String sequence,
        @Xml("fields/key") List<NaturalKey> keys,
        @Xml("fields/field") List<Attribute> fields,
        @Xml(".") Versions versions)
        implements TableNeeds {
    /** A column, its field, and what a change to it does. Where the dimension is only read, the field is new. */
    public record Attribute(
            @Xml("lookup") @Refers(Refers.To.COLUMN) String column,

            @Xml("name") @Refers(Refers.To.INPUT_FIELD) @IfBlank("column")
            String field,

            @Xml("update") @Lenient @Label("On a change") Change change) {}

    /** The first three compare a field; the step fills the others itself. */
    public enum Change {
        @Spelling("Insert")
        NEW_VERSION,
        @Spelling("Update")
        OVERWRITE,
        @Spelling({"Punch through", "Y"})
        OVERWRITE_ALL_VERSIONS,
        @Spelling({"DateInsertedOrUpdated", "Date of last insert or update (without stream field as source)"})
        DATE_OF_ANY_CHANGE,
        @Spelling({"DateInserted", "Date of last insert (without stream field as source)"})
        DATE_OF_INSERT,
        @Spelling({"DateUpdated", "Date of last update (without stream field as source)"})
        DATE_OF_UPDATE,
        @Spelling({"LastVersion", "Last version (without stream field as source)"})
        IS_LAST_VERSION;

        boolean hasField() {
            return compareTo(OVERWRITE_ALL_VERSIONS) <= 0;
        }
    }

    /** The columns that number the versions and say when each is valid. */
    public record Versions(
            @Xml("fields/return/version") @Refers(Refers.To.COLUMN) @Initial("version")
            String versionColumn,

            @Xml("fields/date/from") @Refers(Refers.To.COLUMN) @Initial("date_from") @Required
            String validFrom,

            @Xml("fields/date/to") @Refers(Refers.To.COLUMN) @Initial("date_to") @Required @Label("Valid until")
            String validTo,

            @Xml("fields/date/name") @Refers(Refers.To.INPUT_FIELD) @Help("Without one, the start of the run counts.")
            String dateField,

            @Lenient @Default("1900") @Label("First year") int minYear,
            @Lenient @Default("2199") @Label("Last year") int maxYear,

            @Xml("use_start_date_alternative") @Label("Start versions at another date")
            boolean startsOtherwise,

            @Xml("start_date_alternative") @Lenient @AppliesIf("startsOtherwise")
            Start start,

            @Xml("start_date_field_name") @Refers(Refers.To.INPUT_FIELD) @AppliesIf("start=FIELD")
            String startField) {
        Start chosenStart() {
            return startsOtherwise ? start : Start.USUAL;
        }
    }

    /** What a new version's validity starts with. */
    public enum Start {
        @Spelling("none")
        USUAL,
        @Spelling("sysdate")
        SYSTEM_DATE,
        @Spelling("trans_start")
        START_OF_RUN,
        @Spelling("null")
        NULL,
        @Spelling("column_value")
        FIELD
    }

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        VersionFinder finder = new VersionFinder(this, input, step.conversions());
        Schema keyed = input.plus(step.conversions()
                .newField(keyField.isEmpty() ? technicalKey : keyField, ValueType.INTEGER)
                .withSize(9, 0));
        if (update) {
            int[] compared =
                    input.indexesOf(compared().stream().map(Attribute::field).toList());
            return Plan.pulling(
                            keyed,
                            (run, out) -> new RowSets(run, out, run.database(connection), "DIM001", keyed)
                                    .committingEvery(commitSize)
                                    .run(new DimensionUpdate(this, finder, compared, run)))
                    .keepingOrder();
        }
        Schema assumed = keyed.plus(fields.stream()
                .map(each -> Field.of(nameOf(each), ValueType.STRING))
                .toList());
        return Plan.pullingUnknown((run, out) -> {
                    DimensionReading work = new DimensionReading(this, finder, run);
                    new RowSets(
                                    run,
                                    out,
                                    run.database(connection),
                                    "DIM001",
                                    () -> work.added().map(keyed::plus).orElse(assumed))
                            .run(work);
                })
                .describedBy(
                        database -> keyed.plus(
                                added(Table.of(database, schema, table).required())),
                        assumed)
                .keepingOrder();
    }

    List<Field> added(Table source) {
        return fields.stream()
                .map(each -> source.column(each.column).field().withName(nameOf(each)))
                .toList();
    }

    List<Attribute> compared() {
        return fields.stream().filter(each -> each.change.hasField()).toList();
    }

    KeyMaking making(Database database) {
        return keyMaking.resolve(oldAutoIncrement, sequence, database.dialect());
    }

    private static String nameOf(Attribute attribute) {
        return attribute.field.isEmpty() ? attribute.column : attribute.field;
    }

    @Override
    public Optional<TableUse> use() {
        return TableUse.ofTable(update ? TableUse.Kind.CHANGES : TableUse.Kind.READS, table);
    }

    @Override
    public List<String> ddl(Database database, Schema input) {
        List<Field> columns = new ArrayList<>(List.of(
                Field.of(technicalKey, ValueType.INTEGER),
                Field.of(versions.versionColumn, ValueType.INTEGER).withSize(5, 0),
                Field.of(versions.validFrom, ValueType.DATE),
                Field.of(versions.validTo, ValueType.DATE)));
        keys.forEach(key -> columns.add(key.asColumn(input)));
        for (Attribute each : fields) {
            columns.add(
                    update && each.change.hasField()
                            ? input.field(input.indexOf(each.field)).withName(each.column)
                            : Field.of(
                                    each.column,
                                    each.change == Change.IS_LAST_VERSION ? ValueType.BOOLEAN : ValueType.DATE));
        }
        return update
                ? Ddl.toFit(
                        Table.of(database, schema, table),
                        columns,
                        new Ddl.Key(technicalKey, making(database) == KeyMaking.AUTO_INCREMENT),
                        NaturalKey.columns(keys))
                : List.of();
    }
}
