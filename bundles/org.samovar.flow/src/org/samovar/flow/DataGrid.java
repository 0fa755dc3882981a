package org.samovar.flow;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.Column;
import org.samovar.core.column.RowErrors;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.FieldDefinition;
import org.samovar.engine.step.common.Literals;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(name = "Data grid", category = Step.Category.INPUT, summary = "Emits the rows that are typed into its grid.")
@Stored({
    "fields/field/*=field_*",
    "fields/field/set_empty_string=set_empty_string",
    "fields/field/field_null_if=field_null_if",
    "data/line=nr_lines",
    "data/line/item=item_#"
})
public record DataGrid(
        @Xml("fields/field") List<GridField> fields,
        @Xml("data/line") @Label("Data") List<Line> lines) implements StepLogic {

    public record GridField(
            @Xml(".") FieldDefinition definition,
            @Help("An empty string rather than null.") boolean setEmptyString,

            @Xml("field_null_if") @Help("This text stands for null.")
            String nullIf) {}

    public record Line(@Xml("item") List<String> items) {}

    @Override
    public Plan bind(StepContext step) {
        Schema schema = Schema.EMPTY;
        List<GridColumn> columns = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            FieldDefinition definition = fields.get(i).definition();
            if (!definition.name().isEmpty()) {
                Field field = definition.field(step.conversions());
                schema = schema.plus(field);
                columns.add(new GridColumn(i, fields.get(i), field, step.conversions()));
            }
        }
        return Plan.pulling(schema, (run, out) -> {
            int batchRows = run.workspace().tuning().batchRows();
            for (int from = 0; from < lines.size(); from += batchRows) {
                out.emit(read(columns, from, Math.min(lines.size(), from + batchRows)));
            }
        });
    }

    private Batch read(List<GridColumn> columns, int from, int to) {
        RowErrors errors = (row, field, problem) -> {
            throw new SamovarException("Line " + (from + row + 1) + " of the grid, field '" + field + "': " + problem);
        };
        Batch batch = Batch.of(to - from);
        for (GridColumn column : columns) {
            batch = batch.plus(column.read(lines.subList(from, to), errors));
        }
        return batch;
    }

    private record GridColumn(int position, GridField settings, Field field, Conversions conversions) {
        Column read(List<Line> lines, RowErrors errors) {
            BytesBuilder texts = new BytesBuilder(lines.size(), 0);
            for (Line line : lines) {
                texts.add(textOf(position < line.items().size() ? line.items().get(position) : ""));
            }
            return Literals.parser(field, conversions).convert(texts.build(), errors);
        }

        private String textOf(String item) {
            String empty = field.type() == ValueType.STRING ? "" : null;
            if (settings.setEmptyString()) {
                return empty;
            }
            if (item.isEmpty()) {
                return conversions.emptyIsNull() ? null : empty;
            }
            return standsForNull(item) ? empty : item;
        }

        /** The "null if" text, which is usually empty, may be followed by spaces. */
        private boolean standsForNull(String item) {
            String nullIf = settings.nullIf();
            return item.regionMatches(true, 0, nullIf, 0, nullIf.length())
                    && item.substring(nullIf.length()).replace(" ", "").isEmpty();
        }
    }
}
