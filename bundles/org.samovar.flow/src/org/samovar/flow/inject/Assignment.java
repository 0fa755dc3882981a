package org.samovar.flow.inject;

import java.util.ArrayList;
import java.util.List;
import org.samovar.core.SamovarException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.text.Nearest;
import org.samovar.engine.Row;
import org.samovar.engine.inject.Injection;
import org.samovar.engine.inject.Template;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Xml;

/** Where one setting of the template gets its values. */
public record Assignment(
        @Xml("target_step_name") @Required @Label("Template's step")
        String step,

        @Xml("target_attribute_key")
        @Required
        @Help(
                "One of Kettle's keys, such as FIELD_NAME, or a setting's tag, such as fields/field/name. The reference lists both.")
        String key,

        @Xml("source_step") @Refers(Refers.To.INFO_STEP) @Label("From step") @Help("Blank for a constant.")
        String source,

        @Xml("source_field") @Refers(Refers.To.INFO_FIELD) @Label("Field or constant")
        String field,

        @Xml("target_detail") @Label("In a list") @Help("Only Kettle needs this, for keys that fill a list.")
        boolean inList) {

    boolean isConstant() {
        return source.isEmpty();
    }

    /** Kettle keeps the lines of steps that were deleted since, without showing them, and passes them over. */
    boolean isLive(Template template, StepContext caller) {
        return template.has(step) && (isConstant() || caller.sources().stream().anyMatch(source::equalsIgnoreCase));
    }

    /** The rows are those of the source. */
    Injection of(List<Row> rows, Conversions conversions) {
        if (isConstant()) {
            return Injection.constant(step, key, field);
        }
        List<Injection.Value> values = new ArrayList<>();
        for (Row row : rows) {
            int index = row.schema().find(field);
            if (index < 0) {
                throw new SamovarException("The step '" + source + "' has no field '" + field + "' to inject as " + key
                        + " into the step '" + step + "'. "
                        + Nearest.hint(field, row.schema().names()));
            }
            values.add(new Injection.Value(row.get(index), row.text(index, conversions)));
        }
        return new Injection(step, key, "the field '" + field + "' of '" + source + "'", values, false);
    }
}
