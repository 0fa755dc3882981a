package org.samovar.flow.reuse;

import java.util.List;
import org.samovar.core.column.Batch;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Row;
import org.samovar.engine.entry.ChildCaller;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.SendsApart;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.WritesNames;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Transformation executor",
        category = Step.Category.REUSE,
        summary = "Runs a transformation for each row or group of rows.")
@Stored({
    "parameters/*=parameter_*",
    "parameters/variablemapping/*=parameter_*",
    "result_rows_field/*=result_rows_field_*"
})
public record TransformationExecutor(
        @Xml(".") ChildTransformation transformation,

        @Xml("executors_output_step") @Refers(Refers.To.TARGET_STEP) @Label("Pass the input rows on to")
        String inputTarget,

        @Xml(".") @Label("Parameters") Executor executor)
        implements SendsApart, ChildCaller, WritesNames {
    @Override
    public ChildReference child() {
        return transformation.reference();
    }

    @Override
    public FlowKind childKind() {
        return FlowKind.TRANSFORMATION;
    }

    @Override
    public Plan bind(StepContext step) {
        return executor.plan(step, step.find(child(), childKind()), new Calling(this))
                .sending(inputTarget, step.input())
                .sendingLike(
                        executor.rows().target(),
                        ExpectedField.schema(executor.rows().fields(), step.conversions()));
    }

    private record Calling(TransformationExecutor settings) implements Executor.Calling {
        /** The field of the group's last row counts, and where that is blank the fixed value. */
        @Override
        public String valueOf(Executor.Parameter parameter, List<Row> group, StepRun run) {
            int field = run.input().find(parameter.field());
            String value = field < 0 ? "" : group.getLast().text(field, run.conversions());
            value = value.isBlank() ? parameter.value() : run.variables().expand(value);
            return parameter.field().isBlank() && settings.executor.inheritsAll()
                    ? MappingParameters.orVariable(value, parameter.name(), run)
                    : value;
        }

        @Override
        public void passOn(List<Batch> group, StepRun run, Source out) {
            group.forEach(batch -> out.emitTo(settings.inputTarget, run.input(), batch));
        }

        /** The rows keep the fields that the child gave them, whatever is declared. */
        @Override
        public void sendResultRows(List<Row> handed, List<Row> left, StepRun run, Source out) {
            if (left != handed) {
                Row.inBatches(
                        left,
                        (schema, batch) -> out.emitTo(settings.executor.rows().target(), schema, batch));
            }
        }
    }
}
