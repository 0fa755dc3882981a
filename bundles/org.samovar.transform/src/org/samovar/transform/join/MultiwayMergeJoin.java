package org.samovar.transform.join;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.samovar.core.SetupException;
import org.samovar.core.value.Schema;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.SizeOf;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Multiway merge join",
        category = Step.Category.JOIN,
        summary = "Joins the rows of any number of steps that are all sorted by their keys.")
@Stored({"keys/key=keys", "step#=step#"})
public record MultiwayMergeJoin(
        Kind joinType,
        @Xml(".") @Label("Inputs") Sides inputs,

        @Xml("number_input") @SizeOf("steps") @Shown(Shown.As.NEVER)
        String count)
        implements StepLogic {
    /** Whether keys that some inputs lack are kept. */
    public enum Kind {
        @Spelling("INNER")
        INNER,
        @Spelling("FULL OUTER")
        FULL_OUTER
    }

    /** Kettle's XML has no tag around a line, so each column is a list of its own. */
    public record Sides(
            @Xml("step#") @Refers(Refers.To.INFO_STEP) @Label("Step")
            List<String> steps,

            @Xml("keys/key")
            @Label("Keys")
            @Help("Fields of that step, with commas between them.")
            @Refers(value = Refers.To.INFO_FIELD, of = "steps", separator = ",")
            List<String> keys) {}

    @Override
    public Plan bind(StepContext step) {
        // As in Kettle, an input whose hop is disabled is left out.
        int[] active = IntStream.range(0, inputs.steps.size())
                .filter(i -> step.sources().stream().anyMatch(inputs.steps.get(i)::equalsIgnoreCase)
                        || !step.hasStep(inputs.steps.get(i)))
                .toArray();
        Schema output = IntStream.of(active)
                .mapToObj(i -> step.input(inputs.steps.get(i)))
                .reduce((a, b) -> a.plus(b.fields()))
                .orElse(Schema.EMPTY);
        Plan plan = Plan.pulling(
                output,
                (run, out) -> new MultiJoiner(
                                IntStream.of(active)
                                        .mapToObj(i -> new MergeInput(
                                                run,
                                                inputs.steps.get(i),
                                                run.infoInput(inputs.steps.get(i)),
                                                keysOf(i)))
                                        .toList(),
                                joinType == Kind.FULL_OUTER,
                                run.workspace(),
                                out)
                        .run());
        for (int i : active) {
            if (keysOf(i).size() != keysOf(active[0]).size()) {
                throw new SetupException("'" + inputs.steps.get(i) + "' has another number of keys than '"
                        + inputs.steps.get(active[0]) + "'.");
            }
            plan = plan.needingOrder(inputs.steps.get(i), keysOf(i));
        }
        return plan;
    }

    private List<String> keysOf(int input) {
        if (input >= inputs.keys.size() || inputs.keys.get(input).isBlank()) {
            throw new SetupException("No key is given for '" + inputs.steps.get(input) + "'.");
        }
        return Stream.of(inputs.keys.get(input).split(",")).map(String::strip).toList();
    }
}
