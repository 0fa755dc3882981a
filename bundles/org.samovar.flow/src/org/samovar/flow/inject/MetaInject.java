package org.samovar.flow.inject;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.file.FileAccess;
import org.samovar.core.file.Location;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.FlowFile;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.RunResult;
import org.samovar.engine.entry.ChildCaller;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.inject.Template;
import org.samovar.engine.step.PartFinder;
import org.samovar.engine.step.Pipes;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.ReadsHopsApart;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.WritesNames;
import org.samovar.engine.step.common.LateLayout;
import org.samovar.flow.job.ChildCall;
import org.samovar.flow.reuse.ChildTransformation;
import org.samovar.flow.reuse.ExpectedField;
import org.samovar.model.Flow;
import org.samovar.model.Node;
import org.samovar.model.Transformation;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;
import org.samovar.model.xml.KettleDocument;

@Step(
        name = "Metadata injection",
        category = Step.Category.REUSE,
        summary = "Fills the settings of a template transformation from rows, and runs it.")
@Stored("mappings/mapping/*=mapping_*")
public record MetaInject(
        @Xml(".") ChildTransformation template,
        @Xml("trans_object_id") @Shown(Shown.As.NEVER) String templateId,
        @Xml("mappings/mapping") @Label("Injected settings") List<Assignment> assignments,
        @Xml(".") @Label("Options") Options options,

        @Xml("source_output_fields/source_output_field")
        @Help("What the editor offers to later steps. The rows have the fields that the template gives them.")
        List<OutputField> outputFields)
        implements ReadsHopsApart, ChildCaller, PartFinder, WritesNames {

    /** What becomes of the injected transformation. */
    public record Options(
            @Expand
            @Refers(Refers.To.FILE)
            @Label("Save the injected transformation as")
            @Help("Blank to save nothing. The template itself is never changed.")
            String targetFile,

            @Label("Do not run it") boolean noExecution,

            @Xml("stream_source_step")
            @Refers(Refers.To.INFO_STEP)
            @Label("Stream the rows of")
            @AppliesIf("!noExecution")
            @Help("A step before this one, whose rows are data rather than settings.")
            String streamed,

            @Xml("stream_target_step")
            @Refers(Refers.To.PART)
            @Label("Into the template's step")
            @AppliesIf("!noExecution")
            @Help("Usually an Injector.")
            String fed,

            @Xml("source_step")
            @Refers(Refers.To.PART)
            @Label("Take the rows of the template's step")
            @AppliesIf("!noExecution")
            @Help("Blank to emit no rows.")
            String taken) {}

    public record OutputField(
            @Xml("source_output_field_name") @Refers(Refers.To.NEW_FIELD)
            String name,

            @Xml("source_output_field_type") @Initial("String")
            ValueType type,

            @Xml("source_output_field_length") @Default("-1") @Lenient
            int length,

            @Xml("source_output_field_precision") @Default("-1") @Lenient
            int precision) {}

    @Override
    public ChildReference child() {
        return template.reference();
    }

    @Override
    public FlowKind childKind() {
        return FlowKind.TRANSFORMATION;
    }

    @Override
    public boolean fillsInChild() {
        return true;
    }

    @Override
    public List<String> findParts(FileAccess files) throws IOException {
        if (template.filename().isEmpty()) {
            throw new SamovarException("Steps can be listed only for a template that is named by its file.");
        }
        try (InputStream in = files.resolve(template.filename()).read()) {
            Flow flow = KettleDocument.read(in.readAllBytes(), _ -> Optional.empty())
                    .root();
            return flow instanceof Transformation steps
                    ? steps.getSteps().stream().map(Node::getName).toList()
                    : List.of();
        }
    }

    @Override
    public Plan bind(StepContext step) {
        refuseUnsupported(step);
        FlowFile original = step.find(child(), childKind());
        check(original, step);
        if (options.taken.isEmpty() || options.noExecution) {
            return Plan.pulling(Schema.EMPTY, (run, _) -> injectAndRun(original, run, (_, _) -> {}));
        }
        Schema expected = ExpectedField.schema(
                outputFields.stream()
                        .map(field -> new ExpectedField(field.name, field.type, field.length, field.precision))
                        .toList(),
                step.conversions());
        return Plan.pullingUnknown((run, out) -> {
                    LateLayout taken = new LateLayout(out);
                    injectAndRun(original, run, taken::emit);
                    taken.settle(expected);
                })
                .assuming(expected);
    }

    private void refuseUnsupported(StepContext step) {
        if (template.method() == ChildCall.Method.REFERENCE && !templateId.isEmpty()) {
            throw new SetupException(
                    "A template that is named by its id (trans_object_id) is not supported. Name its file, or its folder and name.");
        }
        if (!options.targetFile.isEmpty()
                && step.invocation().file().repositoryFolder().isPresent()) {
            throw new SetupException(
                    "Saving the injected transformation (target_file) to a repository is not supported.");
        }
    }

    /** Tries the names and the constants on a copy, so that their mistakes show before any step starts. */
    private void check(FlowFile original, StepContext step) {
        for (Assignment assignment : assignments) {
            if (!assignment.isConstant() && isStreaming() && assignment.source().equalsIgnoreCase(options.streamed)) {
                throw new SetupException("The rows of '" + options.streamed
                        + "' are streamed, so they cannot also give " + assignment.key() + ".");
            }
        }
        if (isStreaming()) {
            step.input(options.streamed);
        }
        try {
            Template trial = new Template(original);
            trial.inject(assignments.stream()
                    .filter(assignment -> assignment.isLive(trial, step))
                    .map(assignment -> assignment.of(List.of(), step.conversions()))
                    .toList());
            Stream.of(options.taken, isStreaming() ? options.fed : "")
                    .filter(name -> !name.isEmpty() && !options.noExecution)
                    .forEach(trial::step);
        } catch (IOException | SamovarException e) {
            throw new SetupException(SamovarException.describe(e), e);
        }
    }

    private boolean isStreaming() {
        return !options.streamed.isEmpty() && !options.fed.isEmpty();
    }

    private void injectAndRun(FlowFile original, StepRun run, BiConsumer<Schema, Batch> taker) throws IOException {
        Sources sources = new Sources(run, isStreaming() && !options.noExecution ? options.streamed : "");
        Template injected = new Template(original);
        Map<Boolean, List<Assignment>> live =
                assignments.stream().collect(Collectors.partitioningBy(assignment -> assignment.isLive(injected, run)));
        live.get(false)
                .forEach(stale -> run.log()
                        .warn(stale.key() + " is not injected into '" + stale.step() + "': "
                                + (injected.has(stale.step())
                                        ? "no hop comes from '" + stale.source() + "'."
                                        : "the template has no such step.")));
        injected.inject(sources.read(live.get(true)));
        // It is written at once, since it is most wanted when the run fails.
        if (!options.targetFile.isEmpty() && run.changes().isPresent()) {
            Location target = run.files().resolve(options.targetFile);
            run.changes()
                    .orElseThrow()
                    .write(
                            target,
                            false,
                            false,
                            out -> out.write(injected.saved(target.name().replace(".ktr", ""))));
        }
        if (!options.noExecution) {
            RunResult ended = run.call(
                    invocation(injected.file(), run),
                    new Pipes(
                            isStreaming() ? injected.step(options.fed).getName() : "",
                            isStreaming() ? sources.streamed() : null,
                            options.taken.isEmpty()
                                    ? ""
                                    : injected.step(options.taken).getName(),
                            taker));
            if (!ended.succeeded()) {
                throw new SamovarException("The injected transformation " + original.location() + " failed. "
                        + String.join(" ", ended.errors()));
            }
        }
    }

    /** It gets all variables, but only this transformation's parameters give values to its own. */
    private static Invocation invocation(FlowFile child, StepRun run) {
        Map<String, String> parameters = new HashMap<>();
        run.invocation()
                .file()
                .parameters()
                .forEach(parameter -> parameters.put(
                        parameter.name(), Objects.toString(run.variables().get(parameter.name()), "")));
        Invocation all = run.invocationOf(child, Map.of(), true);
        return new Invocation(child, all.variables(), parameters, all.arguments(), all.previous(), all.log());
    }

    @Override
    public boolean writesName(String field) {
        return !options.streamed.isEmpty();
    }
}
