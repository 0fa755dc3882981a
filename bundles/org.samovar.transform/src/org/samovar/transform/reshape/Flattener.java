package org.samovar.transform.reshape;

import java.util.List;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BatchBuilder;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Row flattener",
        category = Step.Category.TRANSFORM,
        summary = "Puts a field's values of several rows side by side in one.")
@Stored("fields/field/name=target_field")
public record Flattener(
        @Xml("field_name") @Refers(Refers.To.INPUT_FIELD) String field,

        @Xml("fields/field") @Help("So many rows become one, whose other fields are those of the last.")
        List<Target> newFields)
        implements StepLogic {
    public record Target(@Refers(Refers.To.NEW_FIELD) String name) {}

    @Override
    public Plan bind(StepContext step) {
        Schema input = step.input();
        int index = input.indexOf(field);
        if (newFields.isEmpty()) {
            throw new SamovarException("No new field is listed.");
        }
        int[] others = IntStream.of(input.positions()).filter(i -> i != index).toArray();
        Schema output = input.project(others)
                .plus(newFields.stream()
                        .map(target -> input.field(index).withName(target.name))
                        .toList());
        return Plan.sequential(output, run -> new Operator.Sequential() {
            private final BatchBuilder waiting = run.workspace().batchBuilder(input);

            @Override
            public void process(Batch batch, Output out) {
                waiting.addRows(batch, 0, batch.size());
                Batch rows = waiting.take();
                int complete = rows.size() - rows.size() % newFields.size();
                waiting.addRows(rows, complete, rows.size());
                out.emit(flatten(rows.slice(0, complete), index, others));
            }

            @Override
            public void finish(Source out) {
                out.emit(flatten(waiting.take(), index, others));
            }
        });
    }

    private Batch flatten(Batch rows, int index, int[] others) {
        int width = newFields.size();
        int size = (rows.size() + width - 1) / width;
        Batch result = rows.project(others)
                .select(
                        IntStream.rangeClosed(1, size)
                                .map(set -> Math.min(set * width, rows.size()) - 1)
                                .toArray(),
                        size);
        for (int i = 0; i < width; i++) {
            int[] picks = IntStream.iterate(i, row -> row + width)
                    .limit(size)
                    .map(row -> row < rows.size() ? row : -1)
                    .toArray();
            result = result.plus(rows.project(index).select(picks, size));
        }
        return result;
    }
}
