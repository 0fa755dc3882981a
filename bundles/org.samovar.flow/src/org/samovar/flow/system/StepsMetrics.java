package org.samovar.flow.system;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.StepCounters;
import org.samovar.engine.step.EndedStep;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.Numbering;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Output steps metrics",
        category = Step.Category.STATISTICS,
        summary = "Waits for other steps to end, and gives a row with the counters of each.")
@Stored({"steps/step/*=step_*", "steps/step/stepRequired=step_required"})
public record StepsMetrics(
        @Xml("steps/step") List<Watched> steps,
        @Xml(".") @Label("Fields") Names names) implements StepLogic {
    public record Watched(
            @Refers(Refers.To.AWAITED_STEP) @Label("Step") String name,
            @Xml("copyNr") @Lenient int copy,

            @Xml("stepRequired") @Help("Fail if it does not run.")
            boolean required) {}

    /** A blank one is not added. */
    public record Names(
            @Xml("stepnamefield") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Step name")
            String stepName,

            @Xml("stepidfield") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Step id")
            String stepType,

            @Xml("steplinesinputfield") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Lines input")
            String input,

            @Xml("steplinesoutputfield") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Lines output")
            String output,

            @Xml("steplinesreadfield") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Lines read")
            String read,

            @Xml("steplinesupdatedfield") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Lines updated")
            String updated,

            @Xml("steplineswrittentfield") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Lines written")
            String written,

            @Xml("steplineserrorsfield") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Lines rejected")
            String rejected,

            @Xml("stepsecondsfield") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Duration")
            String milliseconds) {}

    @Override
    public Plan bind(StepContext step) {
        if (steps.isEmpty()) {
            throw new SamovarException("No step is listed.");
        }
        List<String> all = List.of(
                names.stepName,
                names.stepType,
                names.input,
                names.output,
                names.read,
                names.updated,
                names.written,
                names.rejected,
                names.milliseconds);
        int[] wanted = IntStream.range(0, all.size())
                .filter(i -> !all.get(i).isEmpty())
                .toArray();
        Schema output = Schema.EMPTY.plus(IntStream.of(wanted)
                .mapToObj(i -> i < 2
                        ? Field.of(all.get(i), ValueType.STRING)
                        : Numbering.field(all.get(i), step.conversions()))
                .toList());
        return Plan.pulling(output, (run, out) -> {
            for (Watched watched : steps) {
                Optional<EndedStep> ended = run.awaitEnd(watched.name, watched.copy);
                if (ended.isEmpty() && watched.required) {
                    throw new SamovarException("No copy " + watched.copy + " of a step '" + watched.name + "' runs.");
                }
                ended.map(StepsMetrics::values)
                        .ifPresent(values -> out.rows()
                                .add(IntStream.of(wanted).mapToObj(values::get).toArray()));
            }
        });
    }

    private static List<Object> values(EndedStep ended) {
        StepCounters c = ended.counters();
        return List.of(
                c.step(),
                ended.type(),
                c.input(),
                c.output(),
                c.read(),
                c.updated(),
                c.written(),
                c.rejected(),
                ended.milliseconds());
    }
}
