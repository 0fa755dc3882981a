package org.samovar.flow.result;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Schema;
import org.samovar.engine.Row;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.Union;
import org.samovar.flow.reuse.ExpectedField;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Get rows from result",
        category = Step.Category.JOB,
        summary = "Reads the rows of the previous job entry.")
@Stored("fields/field/*=field_*")
public record RowsFromResult(@Xml("fields/field") List<ExpectedField> fields) implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        List<Row> rows = step.invocation().previous().rows();
        if (rows.isEmpty()) {
            // Rows come with the fields that they were given; the declared ones serve only without rows.
            return Plan.pulling(ExpectedField.schema(fields, step.conversions()), (_, _) -> {})
                    .tentative();
        }
        Schema first = rows.get(0).schema();
        Union union = new Union(List.of(first));
        return Plan.pulling(
                first,
                (_, out) -> Row.inBatches(rows, (schema, batch) -> {
                    if (!union.accepts(schema)) {
                        throw new SamovarException(
                                "Some result rows have the fields " + first + ", and others " + schema + ".");
                    }
                    out.emit(union.conform(batch, schema));
                }));
    }
}
