package org.samovar.transform.group;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.value.Schema;
import org.samovar.engine.rows.Keys;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

/** Aggregates neighbouring rows with equal keys. */
@Step(
        name = "Group by",
        category = Step.Category.STATISTICS,
        summary = "Computes totals for each run of neighbouring rows with equal keys.")
@Stored({
    "group/field/name=group_name",
    "fields/field/aggregate=aggregate_name",
    "fields/field/subject=aggregate_subject",
    "fields/field/type=aggregate_type",
    "fields/field/valuefield=aggregate_value_field"
})
public record GroupBy(
        @Xml(".") @Label("Groups") Grouping grouping,
        @Label("Include all rows") boolean allRows,

        @Xml("add_linenr") @Label("Number the rows of each group") @AppliesIf("allRows")
        boolean numberRows,

        @Xml("linenr_fieldname") @Refers(Refers.To.NEW_FIELD) @AppliesIf("numberRows")
        String numberField)
        implements StepLogic {

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int[] keyIndexes = grouping.keyIndexes(input);
        Keys keys = new Keys(input, keyIndexes, step.conversions());
        Measures binder = new Measures(step, input, allRows, false);
        Plan plan = allRows ? planAllRows(input, keys, binder) : planTotals(step, keyIndexes, keys, binder);
        return plan.needingOrder(
                "", grouping.keys().stream().map(Grouping.Key::name).toList());
    }

    private Plan planTotals(StepContext step, int[] keyIndexes, Keys keys, Measures binder) {
        List<Measure> measures = new ArrayList<>();
        for (int index : keyIndexes) {
            measures.add(Measure.carrying(step.input(), index, true, step.conversions()));
        }
        for (Aggregate aggregate : grouping.aggregates()) {
            Measure measure = binder.bind(aggregate);
            // A running total belongs to a row, and so has no value for a whole group.
            measures.add(aggregate.function().isCumulative() ? measure.alwaysNull() : measure);
        }
        boolean rowWithoutInput = grouping.givesRowWithoutInput();
        return Plan.partwise(
                Totals.schemaOf(measures), run -> new RunTotals(keys, measures, rowWithoutInput, run.workspace()));
    }

    private Plan planAllRows(Schema input, Keys keys, Measures binder) {
        List<AnnotatedRuns.Annotation> annotations = new ArrayList<>();
        for (Aggregate aggregate : grouping.aggregates()) {
            annotations.add(new AnnotatedRuns.Annotation(
                    binder.bind(aggregate), aggregate.function().isCumulative()));
        }
        if (numberRows && !numberField.isEmpty()) {
            annotations.add(new AnnotatedRuns.Annotation(binder.rowCount(numberField), true));
        }
        Schema output = input;
        for (AnnotatedRuns.Annotation annotation : annotations) {
            output = output.plus(annotation.measure().field());
        }
        return Plan.partwise(output, run -> new AnnotatedRuns(input, keys, annotations, run.workspace()));
    }
}
