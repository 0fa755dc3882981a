package org.samovar.flow.reuse;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.engine.FlowFile;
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
import org.samovar.flow.job.ChildCall;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(name = "Job executor", category = Step.Category.REUSE, summary = "Runs a job for each row or group of rows.")
@Stored({
    "parameters/*=parameter_*",
    "parameters/variablemapping/*=parameter_*",
    "result_rows_field/*=result_rows_field_*"
})
public record JobExecutor(
        @Expand @Refers(Refers.To.FILE) @Label("Job") String filename,

        @Xml("specification_method") @Lenient @Label("Named by") @Refers(Refers.To.WAY_OF_NAMING)
        ChildCall.Method method,

        @Xml("directory_path") @Expand @Refers(Refers.To.REPOSITORY_FOLDER)
        String repositoryFolder,

        @Xml("job_name") @Expand @Refers(Refers.To.REPOSITORY_OBJECT)
        String repositoryName,

        @Xml(".") @Label("Parameters") Executor executor)
        implements SendsApart, ChildCaller, WritesNames {
    @Override
    public ChildReference child() {
        return new ChildReference(filename, repositoryFolder, repositoryName, method != ChildCall.Method.FILE);
    }

    @Override
    public FlowKind childKind() {
        return FlowKind.JOB;
    }

    @Override
    public Plan bind(StepContext step) {
        FlowFile job = step.find(child(), childKind());
        executor.parameters().stream()
                .filter(parameter -> !parameter.field().isEmpty())
                .forEach(parameter -> step.input().indexOf(parameter.field()));
        Schema declared = ExpectedField.schema(executor.rows().fields(), step.conversions());
        return executor.plan(step, job, new Calling(executor.rows().target(), declared))
                .sending(executor.rows().target(), declared);
    }

    private record Calling(String target, Schema declared) implements Executor.Calling {
        /** A fixed value counts, and otherwise the field of the group's first row. */
        @Override
        public String valueOf(Executor.Parameter parameter, List<Row> group, StepRun run) {
            return parameter.value().isBlank() && !parameter.field().isEmpty()
                    ? group.get(0).text(run.input().indexOf(parameter.field()), run.conversions())
                    : MappingParameters.orVariable(parameter.value(), parameter.name(), run);
        }

        @Override
        public void passOn(List<Batch> group, StepRun run, Source out) {
            if (run.changes().isEmpty()) {
                throw new SamovarException(
                        "A preview changes nothing, so it does not run jobs. Run the transformation instead.");
            }
        }

        /** The declared fields take the first values of each row. */
        @Override
        public void sendResultRows(List<Row> handed, List<Row> left, StepRun run, Source out) {
            Row.inBatches(left, (schema, batch) -> {
                Column[] columns = new Column[declared.size()];
                for (int i = 0; i < columns.length; i++) {
                    if (i >= schema.size()
                            || schema.field(i).type() != declared.field(i).type()) {
                        throw new SamovarException("The job's result rows have the fields " + schema + ", but "
                                + declared + " are expected.");
                    }
                    columns[i] = batch.column(i);
                }
                out.emitTo(target, declared, Batch.of(batch.size(), columns));
            });
        }
    }
}
