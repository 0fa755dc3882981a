package com.example.clamp;

import org.samovar.core.SamovarException;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;

@Step(name = "Clamp", category = Step.Category.TRANSFORM, summary = "Keeps an Integer field within a range.")
public record Clamp(
        @Refers(Refers.To.INPUT_FIELD) @Required String field,
        @Default("0") long lowest,
        @Default("100") long highest,
        @Label("Reject rows outside the range") boolean reject)
        implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int index = input.indexOf(field);
        if (input.field(index).type() != ValueType.INTEGER) {
            throw new SamovarException("The field '" + field + "' is not an Integer.");
        }
        return Plan.perRow(input.with(index, input.field(index).parsed()), (batch, out) -> {
            LongColumn values = batch.longs(index);
            long[] clamped = new long[batch.size()];
            Rejects rejects = new Rejects("CLAMP001");
            for (int row = 0; row < clamped.length; row++) {
                clamped[row] = Math.max(lowest, Math.min(highest, values.get(row)));
                if (reject && !values.isNull(row) && clamped[row] != values.get(row)) {
                    rejects.add(row, field, values.get(row) + " is not between " + lowest + " and " + highest + ".");
                }
            }
            out.reject(batch, rejects);
            out.emit(rejects.removeFrom(batch.with(index, new LongColumn(clamped, values.nulls(), clamped.length))));
        });
    }
}
