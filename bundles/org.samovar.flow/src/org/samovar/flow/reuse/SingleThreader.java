package org.samovar.flow.reuse;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.samovar.core.SamovarException;
import org.samovar.core.SetupException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Schema;
import org.samovar.engine.FlowKind;
import org.samovar.engine.Invocation;
import org.samovar.engine.RunResult;
import org.samovar.engine.entry.ChildCaller;
import org.samovar.engine.entry.ChildReference;
import org.samovar.engine.step.Input;
import org.samovar.engine.step.Pipes;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Rejects;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.engine.step.WritesNames;
import org.samovar.engine.step.common.LateLayout;
import org.samovar.model.Flow;
import org.samovar.model.Transformation;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Single threader",
        category = Step.Category.REUSE,
        summary = "Feeds rows to a step of another transformation in batches, and takes those of another step.")
@Stored({"parameters/parameter/*=parameter_*"})
public record SingleThreader(
        @Xml(".") ChildTransformation transformation,
        @Required @Label("Feed the rows to its step") String injectStep,
        @Required @Label("Take the rows of its step") String retrieveStep,

        @Default("-1") @Initial("100") @Lenient @Label("Rows in a batch")
        int batchSize,

        @Default("-1") @Lenient @Label("Or a batch after this many milliseconds")
        long batchTime,

        @Xml("parameters/pass_all_parameters") @Default("Y") @Label("Pass on all variables")
        boolean inheritsAll,

        @Xml("parameters/parameter") List<Parameter> parameters)
        implements ChildCaller, WritesNames {
    private static final Set<String> END_WITH_EACH_BATCH = Set.of("SortRows", "GroupBy", "MemoryGroupBy");

    /** These give the same result whether or not they start anew for each batch. */
    private static final Set<String> KEEP_NOTHING = Set.of(
            "Injector",
            "MappingInput",
            "MappingOutput",
            "Dummy",
            "SelectValues",
            "Calculator",
            "Constant",
            "FilterRows",
            "SwitchCase",
            "ValueMapper",
            "IfNull",
            "NullIf",
            "ReplaceString",
            "StringOperations",
            "StringCut",
            "ConcatFields",
            "FieldSplitter",
            "SplitFieldToRows3",
            "RegexEval",
            "Janino",
            "JavaFilter",
            "Formula",
            "NumberRange",
            "CheckSum",
            "SetValueField",
            "SetValueConstant",
            "Normaliser",
            "GetVariable",
            "WriteToLog",
            "DBLookup",
            "DBJoin",
            "Update",
            "InsertUpdate",
            "Delete",
            "Abort");

    /** A value for a parameter or variable. */
    public record Parameter(
            @Refers(Refers.To.NEW_VARIABLE) String name,
            @Expand String value) {}

    @Override
    public ChildReference child() {
        return transformation.reference();
    }

    @Override
    public FlowKind childKind() {
        return FlowKind.TRANSFORMATION;
    }

    @Override
    public Plan bind(StepContext step) {
        List<MappingParameters.Value> values = parameters.stream()
                .map(given -> new MappingParameters.Value(given.name, given.value))
                .toList();
        Invocation child = new MappingParameters(values, inheritsAll).invocation(child(), step);
        boolean inBatches = runsForEachBatch(child.file().model(), step.hasErrorHop());
        return Plan.pullingUnknown((run, out) -> {
            LateLayout taken = new LateLayout(out);
            if (inBatches) {
                new Grouping(batchSize > 0 ? batchSize : -1, "", batchTime)
                        .forEach(run, group -> runBatch(child, group, run, out, taken));
            } else {
                requireSuccess(run.call(child, new Pipes(injectStep, run.mainInput(), retrieveStep, taken::emit)));
            }
        });
    }

    /** Batches matter only to the steps that end with each, and to an error hop, which gets a failed batch whole. */
    private static boolean runsForEachBatch(Flow model, boolean hasErrorHop) {
        synchronized (model) {
            List<org.samovar.model.Step> steps = ((Transformation) model).getSteps();
            if (!hasErrorHop && steps.stream().noneMatch(step -> END_WITH_EACH_BATCH.contains(step.getType()))) {
                return false;
            }
            for (org.samovar.model.Step step : steps) {
                if (!END_WITH_EACH_BATCH.contains(step.getType()) && !KEEP_NOTHING.contains(step.getType())) {
                    throw new SetupException(
                            "With an error hop, a sort or a grouping, the transformation starts anew for each batch, "
                                    + "which could change what its step '" + step.getName()
                                    + "' does. Move that step to the caller.");
                }
            }
            return true;
        }
    }

    private void runBatch(Invocation child, List<Batch> group, StepRun run, Source out, LateLayout taken) {
        Iterator<Batch> batches = group.iterator();
        Input rows = new Input() {
            @Override
            public Schema schema() {
                return run.input();
            }

            @Override
            public Batch next() {
                return batches.hasNext() ? batches.next() : null;
            }
        };
        List<Runnable> held = new ArrayList<>();
        RunResult ended = run.call(
                child,
                new Pipes(
                        injectStep, rows, retrieveStep, (schema, batch) -> held.add(() -> taken.emit(schema, batch))));
        if (ended.outcome() == RunResult.Outcome.FAILED && run.hasErrorHop()) {
            for (Batch batch : group) {
                Rejects rejects = new Rejects("STR-001");
                IntStream.range(0, batch.size()).forEach(row -> rejects.add(row, "", String.join(" ", ended.errors())));
                out.reject(batch, rejects);
            }
        } else {
            requireSuccess(ended);
            held.forEach(Runnable::run);
        }
    }

    private static void requireSuccess(RunResult ended) {
        if (!ended.succeeded()) {
            throw new SamovarException("Its transformation failed. " + String.join(" ", ended.errors()));
        }
    }
}
