package org.samovar.flow;

import org.samovar.core.column.Batch;
import org.samovar.core.column.LongColumn;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Step(
        name = "Identify last row in a stream",
        category = Step.Category.FLOW,
        summary = "Adds a field that is true only in the last row.")
public record DetectLastRow(
        @Xml("resultfieldname") @Expand @Refers(Refers.To.NEW_FIELD) @Required @Initial("last")
        String resultField) implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        return Plan.sequential(
                step.input().plus(Field.of(resultField, ValueType.BOOLEAN)), _ -> new Operator.Sequential() {
                    private Batch held;

                    @Override
                    public void process(Batch batch, Output out) {
                        release(false, out);
                        held = batch;
                    }

                    @Override
                    public void finish(Source out) {
                        release(true, out);
                    }

                    private void release(boolean isLast, Output out) {
                        if (held != null) {
                            long[] flags = new long[held.size()];
                            flags[flags.length - 1] = isLast ? 1 : 0;
                            out.emit(held.plus(new LongColumn(flags, null, flags.length)));
                        }
                    }
                });
    }
}
