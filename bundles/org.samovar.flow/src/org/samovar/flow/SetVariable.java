package org.samovar.flow;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.column.Batch;
import org.samovar.core.value.Field;
import org.samovar.core.value.Schema;
import org.samovar.core.value.ValueType;
import org.samovar.core.variable.KnownSecrets;
import org.samovar.core.variable.Secrets;
import org.samovar.engine.VariableScope;
import org.samovar.engine.log.LogLevel;
import org.samovar.engine.step.Operator;
import org.samovar.engine.step.Output;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Source;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.engine.step.StepRun;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

@Step(name = "Set variables", category = Step.Category.JOB, summary = "Sets variables from the fields of a single row.")
public record SetVariable(
        @Xml("fields/field") @Label("Variables") List<Assignment> assignments,

        @Initial("Y") @Help("Write dates and numbers by their fields' masks.")
        boolean useFormatting)
        implements StepLogic {
    private static final String PLAIN_DATE = "yyyy/MM/dd HH:mm:ss.SSS";

    /** The default is used if no row arrives, not for a null. */
    public record Assignment(
            @Refers(Refers.To.INPUT_FIELD) String fieldName,
            @Refers(Refers.To.NEW_VARIABLE) String variableName,
            @Xml("variable_type") @Lenient VariableScope scope,
            String defaultValue) {}

    @Override
    public Plan bind(StepContext step) {
        return Plan.sequential(step.input(), run -> new Operator.Sequential() {
            private boolean done;

            @Override
            public void process(Batch batch, Output out) {
                if (done || batch.size() > 1) {
                    throw new SamovarException("More than one row arrived, but variables can be set from only one.");
                }
                done = true;
                for (Assignment assignment : assignments) {
                    set(assignment, text(batch, run.input().indexOf(assignment.fieldName()), run), run);
                }
                out.emit(batch);
            }

            @Override
            public void finish(Source out) {
                for (Assignment assignment : assignments) {
                    if (!done && !assignment.defaultValue().isEmpty()) {
                        set(assignment, run.variables().expand(assignment.defaultValue()), run);
                    }
                }
            }
        });
    }

    private String text(Batch row, int index, StepRun run) {
        Field field = run.input().field(index);
        Object value = row.column(index).value(0, field.type());
        if (value == null) {
            return "";
        }
        if (!useFormatting && (field.type() == ValueType.INTEGER || field.type() == ValueType.NUMBER)) {
            return value.toString();
        }
        if (!useFormatting && field.type() == ValueType.DATE) {
            field = Field.of(field.name(), ValueType.DATE).withMask(PLAIN_DATE);
        }
        return new RowPrinter(Schema.of(field), run.conversions())
                .texts(row.project(index), 0)
                .get(0);
    }

    private static void set(Assignment assignment, String value, StepRun run) {
        String name = assignment.variableName();
        if (name.isEmpty()) {
            throw new SamovarException("No variable name is given for the field '" + assignment.fieldName() + "'.");
        }
        run.setVariable(name, value, assignment.scope());
        boolean secret = Secrets.isSecretName(name)
                || Secrets.isSecretName(assignment.fieldName())
                || Secrets.isSecretName(assignment.defaultValue())
                || Secrets.holdsSecret(value);
        run.log()
                .write(
                        LogLevel.BASIC,
                        "Set variable " + name + " to value [" + (secret ? KnownSecrets.MASK : value) + "]");
    }
}
