package org.samovar.database.catalog;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.Row;
import org.samovar.engine.sql.Table;
import org.samovar.engine.step.DatabaseStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Table compare",
        category = Step.Category.DATABASE,
        summary = "Compares the two tables that each row names. Its error hop lists the differences.")
@Stored({"reference_connection=reference_connection_id", "compare_connection=compare_connection_id"})
public record TableCompare(
        @Xml("reference_connection") @Refers(Refers.To.CONNECTION) @Label("Reference connection")
        String connection,

        @Refers(Refers.To.INPUT_FIELD) String referenceSchemaField,
        @Refers(Refers.To.INPUT_FIELD) String referenceTableField,
        @Refers(Refers.To.CONNECTION) String compareConnection,
        @Refers(Refers.To.INPUT_FIELD) String compareSchemaField,
        @Refers(Refers.To.INPUT_FIELD) String compareTableField,

        @Xml("key_fields_field") @Refers(Refers.To.INPUT_FIELD) @Label("Field with the key columns")
        String keysField,

        @Xml("exclude_fields_field") @Refers(Refers.To.INPUT_FIELD) @Label("Field with columns to leave out")
        String excludedField,

        @Xml(".") @Label("Fields for the counts") Counts counts,
        @Xml(".") @Label("Fields that the error hop fills") Details details)
        implements DatabaseStep {
    /** The fields that are added. */
    public record Counts(
            @Xml("nr_errors_field") @Refers(Refers.To.NEW_FIELD) @Required @Initial("nrErrors")
            String differences,

            @Xml("nr_records_reference_field")
            @Refers(Refers.To.NEW_FIELD)
            @Required
            @Initial("nrRecordsReferenceTable")
            String referenceRows,

            @Xml("nr_records_compare_field") @Refers(Refers.To.NEW_FIELD) @Required @Initial("nrRecordsCompareTable")
            String comparedRows,

            @Xml("nr_errors_left_join_field") @Refers(Refers.To.NEW_FIELD) @Required @Initial("nrErrorsLeftJoin")
            String missingRows,

            @Xml("nr_errors_inner_join_field") @Refers(Refers.To.NEW_FIELD) @Required @Initial("nrErrorsInnerJoin")
            String differingRows,

            @Xml("nr_errors_right_join_field") @Refers(Refers.To.NEW_FIELD) @Required @Initial("nrErrorsRightJoin")
            String extraRows) {}

    /** String fields of the input. */
    public record Details(
            @Xml("key_description_field") @Refers(Refers.To.INPUT_FIELD)
            String key,

            @Xml("value_reference_field") @Refers(Refers.To.INPUT_FIELD)
            String referenceValue,

            @Xml("value_compare_field") @Refers(Refers.To.INPUT_FIELD)
            String comparedValue) {}

    @Override
    public List<String> connections() {
        return List.of(connection, compareConnection);
    }

    @Override
    public Plan bind(StepContext step) {
        int[] named = step.input()
                .indexesOf(List.of(
                        referenceSchemaField,
                        referenceTableField,
                        compareSchemaField,
                        compareTableField,
                        keysField,
                        excludedField));
        int[] described = step.input().indexesOf(List.of(details.key, details.referenceValue, details.comparedValue));
        Schema texts = step.input();
        for (int field : described) {
            texts = texts.with(field, texts.field(field).withType(ValueType.STRING));
        }
        Schema output = texts.plus(Stream.of(
                        counts.differences,
                        counts.referenceRows,
                        counts.comparedRows,
                        counts.missingRows,
                        counts.differingRows,
                        counts.extraRows)
                .map(name ->
                        step.conversions().newField(name, ValueType.INTEGER).withSize(9, 0))
                .toList());
        return Plan.pulling(output, (run, out) -> {
                    for (Batch batch = run.mainInput().next();
                            batch != null;
                            batch = run.mainInput().next()) {
                        Row.of(run.input(), batch).forEach(row -> compare(row, named, described, run, out));
                    }
                })
                .rejecting(texts);
    }

    private void compare(Row row, int[] named, int[] described, StepRun run, Source out) {
        List<String> texts = IntStream.of(named)
                .mapToObj(field -> row.text(field, run.conversions()))
                .toList();
        Batch alone = row.batch().slice(row.index(), row.index() + 1);
        Comparison comparison = new Comparison(run, difference -> {
            if (run.hasErrorHop()) {
                Rejects rejects = new Rejects(difference.code());
                rejects.add(0, difference.column(), difference.text());
                out.reject(
                        with(
                                alone,
                                described,
                                difference.key(),
                                difference.referenceValue(),
                                difference.comparedValue()),
                        rejects);
            }
        });
        Long[] found = comparison.of(
                Table.of(run.database(connection), texts.get(0), texts.get(1)).required(),
                Table.of(run.database(compareConnection), texts.get(2), texts.get(3))
                        .required(),
                items(texts.get(4)),
                items(texts.get(5)));
        out.emit(with(alone, described, null, null, null)
                .plus(Stream.of(found)
                        .map(count -> Column.constant(ValueType.INTEGER, count, 1))
                        .toArray(Column[]::new)));
    }

    private static Batch with(Batch row, int[] fields, String... values) {
        Batch changed = row;
        for (int i = 0; i < fields.length; i++) {
            changed = changed.with(fields[i], Column.constant(ValueType.STRING, values[i], 1));
        }
        return changed;
    }

    private static List<String> items(String list) {
        return Stream.of(list.split(","))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }
}
