package org.samovar.transform.join;

import java.util.List;
import org.samovar.core.SetupException;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Merge join",
        category = Step.Category.JOIN,
        summary = "Joins the rows of two steps that are both sorted by their keys.")
@Stored({"keys_1/key=keys_1", "keys_2/key=keys_2"})
public record MergeJoin(
        @Xml("step1") @Refers(Refers.To.INFO_STEP) @Help("It must be sorted by its keys.")
        String leftStep,

        @Xml("step2") @Refers(Refers.To.INFO_STEP) @Help("It must be sorted by its keys.")
        String rightStep,

        JoinType joinType,

        @Xml("keys_1/key") @Refers(value = Refers.To.INFO_FIELD, of = "leftStep")
        List<String> leftKeys,

        @Xml("keys_2/key") @Refers(value = Refers.To.INFO_FIELD, of = "rightStep")
        List<String> rightKeys)
        implements StepLogic {

    /** Which rows without a partner are kept. */
    public enum JoinType {
        @Spelling("INNER")
        INNER,
        @Spelling("LEFT OUTER")
        LEFT_OUTER,
        @Spelling("RIGHT OUTER")
        RIGHT_OUTER,
        @Spelling("FULL OUTER")
        FULL_OUTER;

        boolean keepsLeft() {
            return this == LEFT_OUTER || this == FULL_OUTER;
        }

        boolean keepsRight() {
            return this == RIGHT_OUTER || this == FULL_OUTER;
        }
    }

    @Override
    public Plan bind(StepContext step) {
        Schema output = step.input(leftStep).plus(step.input(rightStep).fields());
        if (leftStep.equalsIgnoreCase(rightStep)) {
            throw new SetupException("Both sides of the join are '" + leftStep + "'. Choose two different steps.");
        }
        return Plan.pulling(output, (run, out) -> {
                    MergeInput left = new MergeInput(run, leftStep, run.infoInput(leftStep), leftKeys);
                    MergeInput right = new MergeInput(run, rightStep, run.infoInput(rightStep), rightKeys);
                    new Joiner(run.workspace(), new Merge(run.workspace(), left, right), joinType, out).run();
                })
                .needingOrder(leftStep, leftKeys)
                .needingOrder(rightStep, rightKeys)
                .sorting(leftKeys);
    }
}
