package org.samovar.flow;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowErrors;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.Trim;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Get variables",
        category = Step.Category.JOB,
        summary = "Adds the values of variables to each row, or makes one row of them.")
@Stored("fields/field/*=field_*")
public record GetVariable(@Xml("fields/field") List<VariableField> fields) implements StepLogic {

    public record VariableField(
            @Refers(Refers.To.NEW_FIELD) String name,

            @Expand @Help("Text with variables, such as ${NAME}.")
            String variable,

            @Initial("String") ValueType type,
            @Xml("format") String mask,
            @Xml("currency") String currencySymbol,
            @Xml("decimal") String decimalSymbol,
            @Xml("group") String groupingSymbol,
            @Default("-1") int length,
            @Default("-1") int precision,
            Trim trimType) {

        Field field(Conversions conversions, int defaultLength) {
            Field field = conversions.newField(name, type == ValueType.NONE ? ValueType.STRING : type);
            return field.withSize(length < 0 ? defaultLength : length, precision < 0 ? field.precision() : precision)
                    .withFormat(field.format()
                            .withMask(mask)
                            .withSymbols(decimalSymbol, groupingSymbol, currencySymbol)
                            .withTrim(trimType));
        }
    }

    @Override
    public Plan bind(StepContext step) {
        int longest = -1;
        for (VariableField each : fields) {
            longest = each.variable().isEmpty()
                    ? longest
                    : Math.max(longest, each.variable().length());
        }
        List<Field> added = new ArrayList<>();
        for (VariableField each : fields) {
            added.add(each.field(step.conversions(), longest));
        }
        Schema output = step.input().plus(added);
        if (!step.hasInput()) {
            return Plan.pulling(output, (run, out) -> out.emit(values(added, run.conversions())));
        }
        try {
            Batch values = values(added, step.conversions());
            return Plan.perRow(
                    output, (batch, out) -> out.emit(batch.plus(values.select(new int[batch.size()], batch.size()))));
        } catch (SamovarException badValue) {
            // As in Kettle, a bad value does no harm until a row needs it.
            return Plan.perRow(output, (_, _) -> {
                throw badValue;
            });
        }
    }

    private Batch values(List<Field> added, Conversions conversions) {
        RowErrors errors = (_, field, problem) -> {
            throw new SamovarException("The variable for the field '" + field + "' cannot be read: " + problem);
        };
        Batch row = Batch.of(1);
        for (int i = 0; i < added.size(); i++) {
            Field field = added.get(i);
            String value = fields.get(i).variable();
            Converter converter =
                    field.type() == ValueType.STRING ? conversions.printer(field) : conversions.parser(field);
            row = row.plus(converter.convert(Column.of(ValueType.STRING, value), errors));
        }
        return row;
    }
}
