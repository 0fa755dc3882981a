package org.samovar.flow.result;

import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowException;
import org.samovar.engine.ResultFile;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;

@Step(name = "Set files in result", category = Step.Category.JOB, summary = "Lists files for the next job entries.")
public record FilesToResult(
        @Refers(Refers.To.INPUT_FIELD) String filenameField,
        @Lenient ResultFile.Kind fileType) implements StepLogic {
    @Override
    public Plan bind(StepContext step) {
        int index = step.input().indexOf(filenameField);
        Converter printer = step.conversions().printer(step.input().field(index));
        return Plan.sequential(step.input(), run -> (batch, out) -> {
            BytesColumn names = (BytesColumn) printer.convert(batch.column(index));
            for (int row = 0; row < batch.size(); row++) {
                if (names.length(row) == 0) {
                    throw new RowException(row, filenameField, "The file name is empty.");
                }
                run.addResultFile(run.resultFile(run.files().resolve(names.string(row)), fileType));
            }
            out.emit(batch);
        });
    }
}
