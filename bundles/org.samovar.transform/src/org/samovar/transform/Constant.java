package org.samovar.transform;

import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.Field;
import org.samovar.core.value.Format;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.ConstantField;
import org.samovar.engine.step.common.FieldDefinition;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(name = "Add constants", category = Step.Category.TRANSFORM, summary = "Adds the same values to every row.")
@Stored({"fields/field/*=field_*", "fields/field/set_empty_string=set_empty_string"})
public record Constant(@Xml("fields/field") List<ConstantField> fields) implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        Conversions conversions = step.conversions();
        Schema schema = step.input();
        Batch constants = Batch.of(1);
        String dateMask = "";
        for (ConstantField constant : fields) {
            FieldDefinition definition = constant.definition();
            if (!definition.name().isEmpty()) {
                Field field = definition.field(conversions);
                // As in Kettle, a date without a mask is read by that of the date above it.
                dateMask =
                        field.type() == ValueType.DATE && !definition.mask().isEmpty() ? definition.mask() : dateMask;
                constants = constants.plus(read(constant, field, dateMask, conversions));
                schema = schema.plus(withoutSymbols(field));
            }
        }
        Batch row = constants;
        return Plan.perRow(
                schema, (batch, out) -> out.emit(batch.plus(row.select(new int[batch.size()], batch.size()))));
    }

    /** This step has rules of its own. Kettle ignores the mask of an exact number, so a plain one is accepted too. */
    private static Column read(ConstantField constant, Field field, String dateMask, Conversions conversions) {
        Format format = field.format();
        String value = constant.value();
        return switch (field.type()) {
            case BOOLEAN -> {
                boolean isTrue = value.equalsIgnoreCase("Y") || value.equalsIgnoreCase("TRUE");
                String flag = isTrue || value.isEmpty() ? value : "N";
                yield new ConstantField(constant.definition(), flag, constant.setEmptyString())
                        .read(conversions, field);
            }
            case DATE -> {
                Format lenient = format.withDates(new Format.Dates(true, "", ""));
                yield constant.read(
                        conversions, field.withFormat(lenient.withMask(dateMask)), field.withFormat(lenient));
            }
            case NUMBER -> constant.read(conversions, format.mask().isEmpty() ? field.withMask("#,##0.###") : field);
            case INTEGER, BIG_NUMBER -> {
                Field plain = field.withFormat(format.withMask("0.#").withSymbols(".", "", ""));
                yield format.mask().isEmpty()
                        ? constant.read(conversions, plain, field)
                        : constant.read(conversions, field, plain);
            }
            default -> constant.read(conversions, field);
        };
    }

    /** The symbols serve only to read the constant. */
    private static Field withoutSymbols(Field field) {
        return field.withFormat(field.format().withSymbols("", "", ""));
    }
}
