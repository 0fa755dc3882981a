package org.samovar.transform.fields;

import java.util.function.UnaryOperator;
import org.samovar.engine.step.StepContext;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Xml;

/** A field and the value that it is to get. */
public record FieldValue(
        @Xml("name") @Refers(Refers.To.INPUT_FIELD) String field,
        String value,
        @Help("Blank for the field's own.") String mask,
        @Label("Empty string") boolean setEmptyString) {
    Replacement bind(StepContext step, UnaryOperator<String> expand) {
        return Replacement.of(
                step.input(),
                step.input().indexOf(field),
                expand.apply(value),
                expand.apply(mask),
                setEmptyString,
                step.conversions());
    }
}
