package org.samovar.flow.reuse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.samovar.core.column.Batch;
import org.samovar.core.column.Column;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.engine.FlowFile;
import org.samovar.engine.Invocation;
import org.samovar.engine.Result;
import org.samovar.engine.Row;
import org.samovar.engine.log.LogTail;
import org.samovar.engine.step.Pipes;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Shown;
import org.samovar.model.settings.Xml;

/** What the two executors share: a child runs for each group of rows, and what it leaves goes to several steps. */
public record Executor(
        @Xml("parameters/variablemapping") List<Parameter> parameters,

        @Xml("parameters/inherit_all_vars") @Initial("Y") @Label("Pass on all variables")
        boolean inheritsAll,

        @Xml(".") @Shown(Shown.As.OWN_TAB) @Label("Row grouping")
        Grouping grouping,

        @Xml(".") @Shown(Shown.As.OWN_TAB) @Label("Execution results")
        ExecutionReport report,

        @Xml(".") @Shown(Shown.As.OWN_TAB) @Label("Result rows")
        ResultRows rows,

        @Xml(".") @Shown(Shown.As.OWN_TAB) @Label("Result files")
        ResultFileNames files) {
    private static final int LOG_LINES = 5000;

    /** A value for a parameter or variable of the child. */
    public record Parameter(
            @Xml("variable") @Refers(Refers.To.NEW_VARIABLE) String name,
            @Refers(Refers.To.INPUT_FIELD) String field,
            @Xml("input") @Expand String value) {}

    /** Where the rows go that the child copies to its result. */
    public record ResultRows(
            @Xml("result_rows_target_step") @Refers(Refers.To.TARGET_STEP) @Label("Send the result rows to")
            String target,

            @Xml("result_rows_field") List<ExpectedField> fields) {}

    /** Where the names of the child's result files go. */
    public record ResultFileNames(
            @Xml("result_files_target_step") @Refers(Refers.To.TARGET_STEP) @Label("Send the result files to")
            String target,

            @Xml("result_files_file_name_field") @Refers(Refers.To.NEW_FIELD) @Initial("FileName")
            String field) {}

    /** What differs between transformations and jobs. */
    interface Calling {
        String valueOf(Parameter parameter, List<Row> group, StepRun run);

        /** Called before the child runs. */
        default void passOn(List<Batch> group, StepRun run, Source out) {}

        void sendResultRows(List<Row> handed, List<Row> left, StepRun run, Source out);
    }

    Plan plan(StepContext step, FlowFile child, Calling calling) {
        grouping.check(step.input());
        Schema reported = report.schema(step.conversions());
        Schema named = Schema.of(
                step.conversions().newField(files.field.isEmpty() ? "FileName" : files.field, ValueType.STRING));
        return Plan.pulling(
                        Schema.EMPTY,
                        (run, out) -> grouping.forEach(run, group -> {
                            calling.passOn(group, run, out);
                            List<Row> handed = group.stream()
                                    .flatMap(batch -> Row.of(run.input(), batch).stream())
                                    .toList();
                            ExecutionReport.Ended ended = call(child, handed, calling, run);
                            if (run.hasHopTo(rows.target)) {
                                calling.sendResultRows(handed, ended.result().rows(), run, out);
                            }
                            if (run.hasHopTo(report.target())) {
                                out.emitTo(report.target(), reported, report.row(ended));
                            } else if (!ended.result().success()) {
                                run.log()
                                        .warn("The run of " + child.name()
                                                + " failed, and no step gets the execution results.");
                            }
                            Object[] names = ended.result().files().list().stream()
                                    .map(file -> file.location().uri())
                                    .toArray();
                            out.emitTo(files.target, named, Batch.of(names.length, Column.of(ValueType.STRING, names)));
                        }))
                .sending(report.target(), reported)
                .sending(files.target, named);
    }

    private ExecutionReport.Ended call(FlowFile child, List<Row> group, Calling calling, StepRun run) {
        Map<String, String> values = new HashMap<>();
        parameters.forEach(parameter -> values.put(parameter.name, calling.valueOf(parameter, group, run)));
        values.remove("");
        LogTail tail = new LogTail(run.log().sink(), LOG_LINES);
        long started = run.clock().millis();
        Invocation invocation = run.invocationOf(child, values, inheritsAll)
                .withPrevious(Result.EMPTY.withRows(group))
                .withLog(run.log().to(tail).about(child.name()));
        Result result = run.call(invocation, Pipes.NONE).result();
        return new ExecutionReport.Ended(result, run.clock().millis() - started, tail);
    }
}
