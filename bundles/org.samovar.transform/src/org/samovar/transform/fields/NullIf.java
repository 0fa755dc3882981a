package org.samovar.transform.fields;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.Literals;
import org.samovar.engine.step.common.ValueSet;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(name = "Null if", category = Step.Category.TRANSFORM, summary = "Turns given values of fields into null.")
@Stored("fields/field/*=field_*")
public record NullIf(@Xml("fields/field") List<Rule> fields) implements StepLogic {
    public record Rule(
            @Xml("name") @Refers(Refers.To.INPUT_FIELD) String field, String value) {}

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        Map<Integer, ValueSet> unwanted = new LinkedHashMap<>();
        for (Rule rule : fields) {
            int index = input.indexOf(rule.field);
            Field field = input.field(index).parsed();
            Field typed =
                    Field.of(field.name(), field.type()).withMask(field.format().mask());
            unwanted.computeIfAbsent(index, _ -> new ValueSet(field, step.conversions()))
                    .add(Literals.parser(typed, step.conversions()).convert(Column.of(ValueType.STRING, rule.value)));
        }
        return Plan.perRow(
                input.parsed(unwanted.keySet().stream().mapToInt(index -> index).toArray()), (batch, out) -> {
                    Batch result = batch;
                    for (Map.Entry<Integer, ValueSet> each : unwanted.entrySet()) {
                        Column values = batch.column(each.getKey());
                        int[] rows = each.getValue().find(values);
                        Arrays.setAll(rows, row -> rows[row] == ValueSet.ABSENT ? row : -1);
                        result = result.with(each.getKey(), values.gather(rows, rows.length));
                    }
                    out.emit(result);
                });
    }
}
