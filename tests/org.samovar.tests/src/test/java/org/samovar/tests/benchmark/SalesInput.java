package org.samovar.tests.benchmark;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.column.ColumnBuilder;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;

/** Emits {@link Sales} that were generated before, and so takes no time to speak of. Four sales make a basket. */
@Step(name = "Sales", category = Step.Category.INPUT, summary = "Gives the rows of the benchmarks.")
public record SalesInput(int count) implements StepLogic {
    private static final Schema FIELDS =
            Sales.FIELDS.plus(List.of(Field.of("basket", ValueType.INTEGER), Field.of("place", ValueType.STRING)));
    private static final List<String> PLACES = List.of("a", "b", "c", "d");
    private static final List<Batch> BATCHES = new ArrayList<>();
    private static final Sales SALES = new Sales(1);

    /** Call it before the clock starts. */
    static synchronized List<Batch> generate(int count) {
        while (BATCHES.size() * Output.SLICE_ROWS < count) {
            List<ColumnBuilder> columns = FIELDS.fields().stream()
                    .map(field -> ColumnBuilder.of(field.type(), Output.SLICE_ROWS))
                    .toList();
            for (int row = 0; row < Output.SLICE_ROWS; row++) {
                Object[] sale = SALES.next();
                for (int i = 0; i < sale.length; i++) {
                    columns.get(i).addValue(sale[i]);
                }
                columns.get(sale.length).addValue(((Long) sale[0] - 1) / PLACES.size());
                columns.getLast().addValue(PLACES.get(row % PLACES.size()));
            }
            BATCHES.add(Batch.of(
                    Output.SLICE_ROWS,
                    columns.stream().map(ColumnBuilder::build).toArray(Column[]::new)));
        }
        return List.copyOf(BATCHES);
    }

    @Override
    public Plan bind(StepContext step) {
        return Plan.pulling(FIELDS, (_, out) -> {
            List<Batch> batches = generate(count);
            for (int done = 0; done < count; done += Output.SLICE_ROWS) {
                out.emit(batches.get(done / Output.SLICE_ROWS).slice(0, Math.min(Output.SLICE_ROWS, count - done)));
            }
        });
    }
}
