package org.samovar.flow;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.Union;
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
        implements StepLogic {

    @Override
    public Plan bind(StepContext step) {
        Schema first = step.input(head);
        Schema second = step.input(tail);
        if (!isAlike(first, second)) {
            return Plan.pullingUnknown(this::passEither);
        }
        Union union = new Union(List.of(first, second));
        return Plan.pulling(union.schema(), (run, out) -> {
            pass(run.infoInput(head), union, out);
            pass(run.infoInput(tail), union, out);
        });
    }

    private static boolean isAlike(Schema first, Schema second) {
        boolean alike = first.size() == second.size();
        for (int i = 0; alike && i < first.size(); i++) {
            alike = first.field(i).name().equalsIgnoreCase(second.field(i).name())
                    && first.field(i).type() == second.field(i).type();
        }
        return alike;
    }

    private static void pass(Input input, Union union, Source out) {
        for (Batch batch = input.next(); batch != null; batch = input.next()) {
            out.emit(union.conform(batch, input.schema()));
        }
    }

    /** Different layouts do no harm while only one of the steps has rows. */
    private void passEither(StepRun run, Source out) {
        Input first = run.infoInput(head);
        Input second = run.infoInput(tail);
        Batch batch = first.next();
        Input chosen = batch == null ? second : first;
        out.declare(chosen.schema());
        if (batch != null) {
            out.emit(batch);
        }
        pass(chosen, new Union(List.of(chosen.schema())), out);
        if (chosen == first && second.next() != null) {
            throw new SamovarException("The rows of '" + tail + "' have the fields " + second.schema()
                    + ", but must have those of '" + head + "': " + first.schema());
        }
    }
}
