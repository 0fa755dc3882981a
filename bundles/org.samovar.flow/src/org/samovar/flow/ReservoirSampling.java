package org.samovar.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Xml;

/** It draws its random numbers as Kettle does, so that a seed gives the same sample. */
@Step(
        name = "Reservoir sampling",
        category = Step.Category.STATISTICS,
        summary = "Keeps a random sample of a fixed number of rows.")
public record ReservoirSampling(
        @Xml("reservoir_sampling/sample_size") @Default("100") @Help("0 keeps all rows, and less than that none.")
        int sampleSize,

        @Xml("reservoir_sampling/seed") @Default("1") int seed)
        implements StepLogic {
    private static final int NUMBERS_SKIPPED = 100;

    @Override
    public Plan bind(StepContext step) {
        if (sampleSize <= 0) {
            return Plan.perRow(step.input(), (batch, out) -> out.emit(sampleSize == 0 ? batch : batch.slice(0, 0)));
        }
        return Plan.sequential(step.input().parsed(), _ -> new Reservoir(step.input()))
                .sorting(List.of());
    }

    private final class Reservoir implements Operator.Sequential {
        private final List<Object[]> sample = new ArrayList<>();
        private final Random random = new Random(seed);
        private final Schema schema;
        private long seen;

        Reservoir(Schema schema) {
            this.schema = schema;
            IntStream.range(0, NUMBERS_SKIPPED).forEach(_ -> random.nextDouble());
        }

        @Override
        public void process(Batch batch, Output out) {
            for (int row = 0; row < batch.size(); row++, seen++) {
                if (seen < sampleSize) {
                    sample.add(batch.row(row, schema));
                } else if (random.nextDouble() < (double) sampleSize / seen) {
                    sample.set((int) (sampleSize * random.nextDouble()), batch.row(row, schema));
                }
            }
        }

        @Override
        public void finish(Source out) {
            sample.forEach(out.rows()::add);
        }
    }
}
