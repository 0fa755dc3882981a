package org.samovar.engine.step.document;

import org.samovar.core.value.Field;
import org.samovar.core.value.Trim;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.FieldDefinition;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Xml;

/** The settings that every field read from a document has. */
public record ValueField(
        @Xml(".") FieldDefinition definition,

        @Xml("trim_type") @Lenient @Help("Which side loses its blanks.")
        Trim trim,

        @Help("An empty value takes that of the row before.")
        boolean repeat) {
    public ReadField bind(StepContext step) {
        Field field = definition.field(step.conversions());
        return ReadField.of(field.withName(step.variables().expand(field.name())), trim, repeat, step.conversions());
    }
}
