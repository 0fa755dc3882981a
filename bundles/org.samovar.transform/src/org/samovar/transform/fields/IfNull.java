package org.samovar.transform.fields;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.Columns;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "If field value is null",
        category = Step.Category.TRANSFORM,
        summary = "Replaces nulls in all fields, in those of some types, or in listed ones.")
@Stored({
    "fields/field/name=field_name",
    "fields/field/value=replace_value",
    "fields/field/mask=replace_mask",
    "valuetypes/valuetype/name=type_name",
    "valuetypes/valuetype/value=type_replace_value",
    "valuetypes/valuetype/mask=type_replace_mask"
})
public record IfNull(
        @Xml("selectFields") @Label("Only in the listed fields")
        boolean byField,

        @Xml("selectValuesType") @AppliesIf("!byField") @Label("Only in fields of the listed types")
        boolean byType,

        @Xml("replaceAllByValue") @Expand @AppliesIf("!byField") @Label("Otherwise, the value for all fields")
        String value,

        @Xml("replaceAllMask") @Expand @AppliesIf("!byField") @Label("Its mask for dates")
        String mask,

        @Xml("setEmptyStringAll") @AppliesIf("!byField") @Label("An empty string for all fields")
        boolean emptyString,

        @Xml("fields/field") @AppliesIf("byField") List<FieldValue> fields,
        @Xml("valuetypes/valuetype") @AppliesIf("byType") List<TypeValue> types)
        implements StepLogic {
    public record TypeValue(
            @Xml("name") ValueType type,
            @Expand String value,
            @Expand String mask,
            @Xml("set_type_empty_string") boolean emptyString) {}

    @Override
    public Plan bind(StepContext step) {
        if (byField ? fields.isEmpty() : byType && types.isEmpty()) {
            throw new SamovarException("No " + (byField ? "field" : "type") + " is listed.");
        }
        Schema input = step.input();
        List<Replacement> replacements = byField
                ? fields.stream()
                        .map(each -> each.bind(step, step.variables()::expand))
                        .toList()
                : IntStream.of(input.positions())
                        .boxed()
                        .flatMap(index -> ruleFor(input.field(index).type()).stream()
                                .map(rule -> Replacement.of(
                                        input, index, rule.value, rule.mask, rule.emptyString, step.conversions())))
                        .toList();
        return Plan.perRow(Replacement.parsing(input, replacements), (batch, out) -> {
            Rejects rejects = new Rejects("IFNULL001");
            Batch result = batch;
            for (Replacement each : replacements) {
                Column values = result.column(each.index(), rejects);
                boolean emptyCounts = step.conversions().emptyIsNull()
                        && input.field(each.index()).type() == ValueType.STRING;
                result = result.with(each.index(), each.putInto(values, Columns.missing(values, emptyCounts), rejects));
            }
            out.emit(batch, result, rejects);
        });
    }

    private Optional<TypeValue> ruleFor(ValueType type) {
        return byType
                ? types.stream().filter(rule -> rule.type == type).reduce((_, later) -> later)
                : Optional.of(
                        new TypeValue(type, value, type.isTemporal() ? mask : "", emptyString && !type.isTemporal()));
    }
}
