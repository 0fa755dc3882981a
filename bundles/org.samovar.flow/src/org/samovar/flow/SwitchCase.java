package org.samovar.flow;

import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.Plan;
import org.samovar.engine.step.Step;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.StepLogic;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Stored;
import org.samovar.model.settings.Xml;

@Step(
        name = "Switch / case",
        category = Step.Category.FLOW,
        summary = "Sends each row to the steps that are listed for a field's value.")
@Stored("cases/case/*=case_*")
public record SwitchCase(
        @Xml("fieldname") @Refers(Refers.To.INPUT_FIELD) @Required
        String field,

        @Xml("use_contains") @Label("The value need only contain a case")
        boolean contains,

        @Xml("case_value_type") @Lenient @Initial("String") @Label("Compare as")
        ValueType type,

        @Xml("case_value_format") @Label("Mask of the cases")
        String mask,

        @Xml("case_value_decimal") String decimalSymbol,
        @Xml("case_value_group") String groupingSymbol,

        @Refers(Refers.To.TARGET_STEP) @Help("Without one, the other rows are dropped.")
        String defaultTargetStep,

        @Xml("cases/case") List<Case> cases)
        implements StepLogic {
    public record Case(
            @Help("Blank for null.") String value,
            @Refers(Refers.To.TARGET_STEP) String targetStep) {}

    @Override
    public Plan bind(StepContext step) {
        int index = step.input().indexOf(field);
        for (Case each : cases) {
            if (!step.hasHopTo(each.targetStep)) {
                return Plan.perRow(step.input(), (_, _) -> {
                    throw new SamovarException("Rows with '" + each.value + "' are to go to '" + each.targetStep
                            + "', but no enabled hop leads there.");
                });
            }
        }
        Switch routes = new Switch(this, step.input().field(index).parsed(), step);
        return Plan.perRow(step.input(), (batch, out) -> routes.send(batch, batch.column(index), out));
    }
}
