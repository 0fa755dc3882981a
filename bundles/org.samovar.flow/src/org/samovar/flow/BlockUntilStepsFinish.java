package org.samovar.flow;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Block until steps finish",
        category = Step.Category.FLOW,
        summary = "Holds its rows back until other steps have ended.")
@Stored("steps/step/*=step_*")
public record BlockUntilStepsFinish(@Xml("steps/step") List<Awaited> steps) implements StepLogic {

    public record Awaited(
            @Refers(Refers.To.AWAITED_STEP) String name,
            @Xml("CopyNr") @Lenient int copy) {
        private SetupException absence() {
            return new SetupException("It waits for copy " + copy + " of '" + name + "', and no such step runs.");
        }
    }

    @Override
    public Plan bind(StepContext step) {
        if (steps.isEmpty()) {
            throw new SamovarException("No step to wait for is listed.");
        }
        for (Awaited awaited : steps) {
            if (!step.hasStep(step.variables().expand(awaited.name()))) {
                throw awaited.absence();
            }
        }
        return Plan.pulling(step.input(), (run, out) -> {
            for (Awaited awaited : steps) {
                run.awaitEnd(step.variables().expand(awaited.name()), awaited.copy())
                        .orElseThrow(awaited::absence);
            }
            Input input = run.mainInput();
            for (Batch batch = input.next(); batch != null; batch = input.next()) {
                out.emit(batch);
            }
        });
    }
}
