package org.samovar.transform.group;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

/** Aggregates rows with equal keys, wherever they stand. Groups come out in the order of their first rows. */
@Step(
        name = "Memory group by",
        category = Step.Category.STATISTICS,
        summary = "Computes totals for each key of rows that need not be sorted.")
@Stored({
    "group/field/name=group_name",
    "fields/field/aggregate=aggregate_name",
    "fields/field/subject=aggregate_subject",
    "fields/field/type=aggregate_type",
    "fields/field/valuefield=aggregate_value_field"
})
public record MemoryGroupBy(@Xml(".") @Label("Groups") Grouping grouping) implements StepLogic {
    private static final String SUMS_ARE_NUMBERS =
            "KETTLE_COMPATIBILITY_MEMORY_GROUP_BY_SUM_AVERAGE_RETURN_NUMBER_TYPE";

    @Override
    public Plan bind(StepContext step) {
        int[] read = fieldsRead(step.input());
        List<Field> parsed = new ArrayList<>();
        for (int index : read) {
            parsed.add(step.input().field(index).parsed());
        }
        Schema input = new Schema(parsed);
        int[] keyIndexes = grouping.keyIndexes(input);
        List<Measure> measures = new ArrayList<>();
        for (int index : keyIndexes) {
            measures.add(Measure.carrying(input, index, false, step.conversions()));
        }
        Measures binder = new Measures(step, input, true, step.variables().isOn(SUMS_ARE_NUMBERS));
        boolean grows = false;
        for (Aggregate aggregate : grouping.aggregates()) {
            Measure measure = binder.bind(aggregate);
            measures.add(aggregate.function().isCumulative() ? measure.alwaysNull() : measure);
            grows |= aggregate.function().concatenates();
        }
        Schema output = Totals.schemaOf(measures);
        HashedTotals.Layout layout =
                new HashedTotals.Layout(read, input.unordered(), keyIndexes, measures, grows, rowWithoutInput(output));
        return Plan.partwise(output, run -> new HashedTotals(layout, run.workspace()));
    }

    /** Only these are parsed, and spilled if it comes to that. */
    private int[] fieldsRead(Schema input) {
        boolean[] isRead = new boolean[input.size()];
        for (int index : grouping.keyIndexes(input)) {
            isRead[index] = true;
        }
        for (Aggregate aggregate : grouping.aggregates()) {
            if (aggregate.function() != Aggregate.Function.COUNT_ANY) {
                isRead[input.indexOf(aggregate.subject())] = true;
            }
        }
        return IntStream.range(0, isRead.length).filter(i -> isRead[i]).toArray();
    }

    /** Counts of 0 and otherwise nulls, or no row at all. */
    private Batch rowWithoutInput(Schema output) {
        Column[] columns = new Column[output.size()];
        int size = grouping.givesRowWithoutInput() ? 1 : 0;
        for (int i = 0; i < columns.length; i++) {
            int aggregate = i - grouping.keys().size();
            boolean counts = aggregate >= 0
                    && grouping.aggregates().get(aggregate).function().counts();
            columns[i] = Column.constant(output.field(i).type(), counts ? Long.valueOf(0) : null, size);
        }
        return Batch.of(size, columns);
    }
}
