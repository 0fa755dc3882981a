package org.samovar.transform.group;

import java.util.List;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.IfBlank;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Aggregate rows",
        category = Step.Category.STATISTICS,
        summary = "Reduces all rows to one. Group by does the same and more.")
@Stored("fields/field/*=field_*")
public record AggregateRows(@Xml("fields/field") List<Total> fields) implements StepLogic {
    public record Total(
            @Xml("name") @Refers(Refers.To.INPUT_FIELD) String field,

            @Xml("rename") @Refers(Refers.To.NEW_FIELD) @IfBlank("field")
            String newField,

            @Xml("type") @Lenient Kind function) {}

    /** The first three give a Number. */
    public enum Kind {
        @Spelling({"FIRST", "NONE(=first value)"})
        FIRST(Aggregate.Function.FIRST),
        SUM(Aggregate.Function.SUM),
        AVERAGE(Aggregate.Function.AVERAGE),
        COUNT(Aggregate.Function.COUNT_ALL),
        MIN(Aggregate.Function.MIN),
        MAX(Aggregate.Function.MAX),
        LAST(Aggregate.Function.LAST),
        @Spelling("FIRST INCLUDING NULL")
        FIRST_INCLUDING_NULL(Aggregate.Function.FIRST_INCL_NULL),
        @Spelling("LAST INCLUDING NULL")
        LAST_INCLUDING_NULL(Aggregate.Function.LAST_INCL_NULL);

        private final Aggregate.Function function;

        Kind(Aggregate.Function function) {
            this.function = function;
        }
    }

    @Override
    public Plan bind(StepContext step) {
        Measures binder = new Measures(step, step.input(), false, true);
        List<Measure> measures = fields.stream()
                .map(total -> binder.bind(new Aggregate(
                        total.newField.isEmpty() ? total.field : total.newField,
                        total.field,
                        total.function.function,
                        "")))
                .toList();
        Schema output = Totals.schemaOf(measures);
        for (int i = 0; i < fields.size(); i++) {
            output = fields.get(i).function == Kind.COUNT
                    ? output.with(i, step.conversions().newField(output.field(i).name(), ValueType.NUMBER))
                    : output;
        }
        return Summary.ofAll(step, measures, output);
    }
}
