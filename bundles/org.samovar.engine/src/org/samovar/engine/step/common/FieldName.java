package org.samovar.engine.step.common;

import java.util.List;
import org.samovar.core.value.Schema;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;

/** A line of a list that only names fields of the input. */
public record FieldName(
        @Refers(Refers.To.INPUT_FIELD) @Label("Field") String name) {
    /** Their positions, or those of all fields if none is listed. */
    public static int[] orAll(List<FieldName> fields, Schema input) {
        return fields.isEmpty() ? input.positions() : input.indexesOf(names(fields));
    }

    public static List<String> names(List<FieldName> fields) {
        return fields.stream().map(FieldName::name).toList();
    }
}
