package org.samovar.flow;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.UnitesStreams;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Prioritize streams",
        category = Step.Category.FLOW,
        summary = "Passes on all rows of several steps, in the order of a list.")
@Stored("steps/step/name=step_name")
public record PrioritizeStreams(@Xml("steps/step") List<Listed> steps) implements UnitesStreams {
    public record Listed(
            @Refers(Refers.To.INFO_STEP) @Label("Step") String name) {}

    @Override
    public Plan bind(StepContext step) {
        if (steps.isEmpty()) {
            throw new SamovarException("No step is listed.");
        }
        return new Streams(steps.stream().map(Listed::name).toList()).bind(step);
    }
}
