package org.samovar.flow;

import java.util.List;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.UnitesStreams;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

@Step(
        name = "Append streams",
        category = Step.Category.FLOW,
        summary = "Passes on all rows of one step, then all rows of another.")
public record Append(
        @Xml("head_name") @Refers(Refers.To.INFO_STEP) @Required @Help("Its rows come first.") @Label("First step")
        String head,

        @Xml("tail_name")
        @Refers(Refers.To.INFO_STEP)
        @Required
        @Help("Its rows follow when the head has ended.")
        @Label("Second step")
        String tail)
        implements UnitesStreams {

    @Override
    public Plan bind(StepContext step) {
        return new Streams(List.of(head, tail)).bind(step);
    }
}
