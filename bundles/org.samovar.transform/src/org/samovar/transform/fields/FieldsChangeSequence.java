package org.samovar.transform.fields;

import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.LongColumn;
import org.samovar.engine.rows.KeyChanges;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.FieldName;
import org.samovar.engine.step.common.Numbering;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Add value fields changing sequence",
        category = Step.Category.TRANSFORM,
        summary = "Numbers rows, and starts again whenever some fields change.")
@Stored("fields/field/name=field_name")
public record FieldsChangeSequence(
        @Xml("resultfieldName") @Refers(Refers.To.NEW_FIELD) @Required
        String resultField,

        @Lenient @Default("1") long start,
        @Lenient @Default("1") long increment,

        @Xml("fields/field") @Help("With none, all fields count.")
        List<FieldName> fields)
        implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        Keys keys = new Keys(step.input(), FieldName.orAll(fields, step.input()), step.conversions());
        return Plan.partwise(
                        step.input().plus(Numbering.field(resultField, step.conversions())),
                        _ -> new Operator.Partwise<KeyChanges.Part>() {
                            private final KeyChanges changes = new KeyChanges(keys);
                            private long last;

                            @Override
                            public KeyChanges.Part prepare(Batch batch) {
                                return changes.prepare(batch);
                            }

                            @Override
                            public void merge(KeyChanges.Part part, Output out) {
                                boolean[] changed = changes.next(part);
                                long[] numbers = new long[changed.length];
                                for (int row = 0; row < numbers.length; row++) {
                                    last = changed[row] ? start : last + increment;
                                    numbers[row] = last;
                                }
                                out.emit(part.batch().plus(new LongColumn(numbers, null, numbers.length)));
                            }
                        })
                .keepingOrder();
    }
}
