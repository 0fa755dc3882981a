package org.samovar.transform.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Xml;

@Step(
        name = "String operations",
        category = Step.Category.TRANSFORM,
        summary = "Trims, pads, escapes or strips text and changes its case, in place or in a new field.")
public record StringOperations(@Xml("fields/field") List<FieldOperations> fields) implements StepLogic {
    private static final int NEW_FIELD_LENGTH = 100;

    /** Each entry works on its field as it came in, whatever the entries before it did. */
    @Override
    public Plan bind(StepContext step) {
        Schema output = step.input();
        List<TextChange> changes = new ArrayList<>();
        for (FieldOperations entry : fields) {
            List<UnaryOperator<BytesColumn>> operations =
                    entry.operations(step.conversions().locale());
            TextChange change = TextChange.of(step, entry.field(), entry.newField(), (values, _, _) -> {
                BytesColumn result = values;
                for (UnaryOperator<BytesColumn> operation : operations) {
                    result = operation.apply(result);
                }
                return result;
            });
            changes.add(change);
            output = change.applyTo(output, entry.newField(), NEW_FIELD_LENGTH);
            output = change.inPlace()
                    ? output.with(change.source(), entry.widen(output.field(change.source())))
                    : output;
        }
        return TextChange.plan(output, changes, false, "StringOperations001");
    }
}
