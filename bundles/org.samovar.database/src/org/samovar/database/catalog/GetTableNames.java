package org.samovar.database.catalog;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.database.sets.OneRow;
import org.samovar.database.sets.RowSets;
import org.samovar.engine.Row;
import org.samovar.engine.sql.Catalog;
import org.samovar.engine.sql.Database;
import org.samovar.engine.sql.Ddl;
import org.samovar.engine.sql.Naming;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.RowWriter;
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
        name = "Get table names",
        category = Step.Category.DATABASE,
        summary = "Lists the tables, views and other objects of a schema.")
public record GetTableNames(
        @Refers(Refers.To.CONNECTION) String connection,

        @Xml("schemaname") @Refers(Refers.To.SCHEMA) @Expand @AppliesIf("!schemaInField")
        String schema,

        @Xml("dynamicSchema") @Label("A field names the schema")
        boolean schemaInField,

        @Xml({"schemaNameField", "schenameNameField"}) @Refers(Refers.To.INPUT_FIELD) @AppliesIf("schemaInField")
        String schemaField,

        @Xml("addSchemaInOutput") @Label("Put the schema before each name")
        boolean qualify,

        @Xml(".") @Label("List") Kinds kinds,
        @Xml(".") @Label("Fields") Names names)
        implements DatabaseStep {
    /** What is listed. */
    public record Kinds(
            @Xml("includeCatalog") boolean catalogs,
            @Xml("includeSchema") boolean schemas,
            @Xml("includeTable") @Initial("Y") boolean tables,
            @Xml("includeView") @Initial("Y") boolean views,
            @Xml("includeProcedure") boolean procedures,
            @Xml("includeSynonym") boolean synonyms) {}

    /** The fields to add; a blank one is left out. */
    public record Names(
            @Xml("tablenamefieldname") @Refers(Refers.To.NEW_FIELD) @Expand @Required @Initial("tablename")
            String name,

            @Xml("objecttypefieldname") @Refers(Refers.To.NEW_FIELD) @Expand @Initial("type")
            String kind,

            @Xml("issystemobjectfieldname") @Refers(Refers.To.NEW_FIELD) @Expand @Label("Is a system object")
            String system,

            @Xml("sqlcreationfieldname") @Refers(Refers.To.NEW_FIELD) @Expand @Label("SQL that creates it")
            String creation) {
        List<String> all() {
            return List.of(name, kind, system, creation);
        }
    }

    @Override
    public Plan bind(StepContext step) {
        Schema input = schemaInField ? step.input() : Schema.EMPTY;
        int field = schemaInField ? input.indexOf(schemaField) : -1;
        int[] wanted = IntStream.range(0, names.all().size())
                .filter(i -> !names.all().get(i).isEmpty())
                .toArray();
        Schema added = new Schema(IntStream.of(wanted)
                .mapToObj(i -> i == 2
                        ? step.conversions().newField(names.system, ValueType.BOOLEAN)
                        : step.conversions()
                                .newField(names.all().get(i), ValueType.STRING)
                                .withSize(500, -1))
                .toList());
        Schema output = input.plus(added.fields());
        return Plan.pulling(output, (run, out) -> {
            Database database = run.database(connection);
            new RowSets(run, out, database, "GTN001", output)
                    .reading(schemaInField ? run.mainInput() : new OneRow())
                    .run((row, outcome) -> {
                        BatchBuilder found = run.workspace().batchBuilder(added);
                        list(
                                new Catalog(database),
                                schemaInField ? new Row(input, row, 0).text(field, run.conversions()) : schema,
                                values -> found.addRow(IntStream.of(wanted)
                                        .mapToObj(i -> values[i])
                                        .toArray()));
                        outcome.passOnly(
                                row.select(new int[found.size()], found.size()).plus(found.take()));
                    });
        });
    }

    private void list(Catalog catalog, String chosen, RowWriter rows) {
        if (kinds.catalogs) {
            catalog.catalogs().forEach(name -> rows.add(name, "CATALOG", false, null));
        }
        if (kinds.schemas) {
            (chosen.isEmpty() ? catalog.schemas() : List.of(chosen))
                    .forEach(name -> rows.add(name, "SCHEMA", false, null));
        }
        Function<Catalog.Item, String> name = item -> qualify && !item.schema().isEmpty()
                ? catalog.database().naming().table(item.schema(), item.name())
                : item.name();
        if (kinds.tables) {
            catalog.tables(chosen)
                    .forEach(item -> rows.add(
                            name.apply(item),
                            "TABLE",
                            isSystem(item),
                            names.creation.isEmpty() ? null : creation(catalog, item)));
        }
        if (kinds.views) {
            catalog.views(chosen).forEach(item -> rows.add(name.apply(item), "VIEW", isSystem(item), null));
        }
        if (kinds.procedures) {
            catalog.procedures(chosen).forEach(item -> rows.add(item.name(), "PROCEDURE", isSystem(item), null));
        }
        if (kinds.synonyms) {
            catalog.synonyms(chosen).forEach(item -> rows.add(name.apply(item), "SYNONYM", isSystem(item), null));
        }
    }

    private static boolean isSystem(Catalog.Item item) {
        return item.schema().matches("(?i)sys|mysql|pg_catalog|information_schema|performance_schema")
                || item.name().equals("dtproperties");
    }

    private String creation(Catalog catalog, Catalog.Item item) {
        Naming naming = catalog.database().naming();
        Table table = catalog.table(item).required();
        String sql = new Ddl(naming)
                .create(
                        qualify ? naming.table(item.schema(), item.name()) : naming.name(item.name()),
                        table.fields().fields(),
                        Ddl.Key.NONE);
        List<String> key = catalog.primaryKey(item);
        return (key.isEmpty()
                        ? sql
                        : sql.substring(0, sql.lastIndexOf(')')) + ", PRIMARY KEY ("
                                + key.stream().map(naming::name).collect(Collectors.joining(", ")) + ")\n)\n")
                + ";";
    }
}
