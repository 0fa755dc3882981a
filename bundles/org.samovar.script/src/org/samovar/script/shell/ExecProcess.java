package org.samovar.script.shell;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.samovar.core.value.Field;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.common.EachRow;
import org.samovar.engine.step.common.Numbering;
import org.samovar.model.settings.AppliesIf;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Execute a process",
        category = Step.Category.SCRIPTING,
        summary = "Runs each row's command, and adds what it printed and its exit code.")
@Stored("argumentFields/argumentField/argumentFieldName=argumentFieldName")
public record ExecProcess(
        @Xml("processfield")
        @Refers(Refers.To.INPUT_FIELD)
        @Required
        @Label("Field with the command")
        @Help("It is split at spaces, unless arguments are listed. No shell reads it.")
        String commandField,

        @Xml("argumentsInFields") @Label("Take the arguments from fields")
        boolean listsArguments,

        @Xml("argumentFields/argumentField") @AppliesIf("listsArguments")
        List<Argument> arguments,

        @Xml("resultfieldname") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Result output")
        String outputField,

        @Xml("errorfieldname") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Error output")
        String errorField,

        @Xml("exitvaluefieldname") @Expand @Refers(Refers.To.NEW_FIELD) @Initial("Exit value")
        String exitCodeField,

        @Xml("outputlinedelimiter") @Expand @Label("Between the lines of output")
        String separator,

        @Xml("failwhennotsuccess") @Label("An exit code other than 0 is an error")
        boolean mustSucceed)
        implements StepLogic {
    public record Argument(
            @Xml("argumentFieldName") @Refers(Refers.To.INPUT_FIELD)
            String field) {}

    @Override
    public Plan bind(StepContext step) {
        step.input().indexOf(commandField);
        List<String> read = Stream.concat(
                        Stream.of(commandField),
                        arguments.stream().filter(_ -> listsArguments).map(Argument::field))
                .toList();
        List<Field> all = List.of(
                Field.of(outputField, ValueType.STRING).withSize(100, -1),
                Field.of(errorField, ValueType.STRING).withSize(100, -1),
                Numbering.field(exitCodeField, step.conversions()));
        int[] wanted = IntStream.range(0, all.size())
                .filter(i -> !all.get(i).name().isEmpty())
                .toArray();
        return EachRow.plan(
                step, read, IntStream.of(wanted).mapToObj(all::get).toList(), "ExecProcess001", run -> texts -> {
                    if (texts.get(0).isBlank()) {
                        throw new IOException("The command is blank.");
                    }
                    Processes.Captured ended = Processes.capture(
                            listsArguments ? texts : List.of(StringUtils.split(texts.get(0))),
                            separator,
                            run.workspace()::checkRunning);
                    if (mustSucceed && ended.status() != 0) {
                        throw new IOException("The command exited with " + ended.status() + ". "
                                + (ended.errors().isEmpty() ? ended.output() : ended.errors()));
                    }
                    Object[] values = {ended.output(), ended.errors(), (long) ended.status()};
                    return IntStream.of(wanted).mapToObj(i -> values[i]).toArray();
                });
    }
}
