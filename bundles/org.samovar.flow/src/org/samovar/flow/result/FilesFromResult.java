package org.samovar.flow.result;

import java.util.Date;
import java.util.List;
import org.samovar.core.file.Location;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.ResultFile;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;

@Step(
        name = "Get files from result",
        category = Step.Category.JOB,
        summary = "Gives a row for each file that earlier job entries listed.")
public record FilesFromResult() implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        Schema output = Schema.EMPTY;
        for (String name : List.of("type", "filename", "path", "parentorigin", "origin", "comment")) {
            output = output.plus(step.conversions().newField(name, ValueType.STRING));
        }
        return Plan.pulling(output.plus(step.conversions().newField("timestamp", ValueType.DATE)), (run, out) -> {
            for (ResultFile file : run.invocation().previous().files().list()) {
                Location place = file.location();
                out.rows()
                        .add(
                                file.kind().toString(),
                                place.name(),
                                place.uri(),
                                file.flow(),
                                file.origin(),
                                null,
                                new Date(file.listedAtMillis()));
            }
        });
    }
}
